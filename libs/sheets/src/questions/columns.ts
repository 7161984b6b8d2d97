/** The columns that hold a question, in a score sheet and in a bank alike, with their other headings. */
export const QUESTION_COLUMNS = {
  kind: ['type', 'épreuve', 'genre', 'nature', 'sorte', 'type de coup', 'type de manche', 'type de duel'],
  draw: ['tirage', 'lettres', 'letters', 'énoncé'],
  target: ['cible', 'compte', 'objectif', 'but', 'à trouver', 'solution', 'mots', 'words'],
  theme: ['thème', 'indice', 'clue', 'indice 1', 'clue 1'],
  second_clue: ['second indice', 'indice 2', 'clue 2'],
};

export type QuestionColumn = keyof typeof QUESTION_COLUMNS;
