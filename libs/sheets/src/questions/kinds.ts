import { ROUND_NAMES, type RaceKind } from '@dcdl/protocol';
import { nameFinder } from '../tables/names.js';

export const named = (kind: keyof typeof ROUND_NAMES, ...others: string[]) => [
  ...Object.values(ROUND_NAMES[kind]),
  ...others,
];

export const RACE_KINDS: Record<RaceKind, string[]> = {
  'duel-classic': named('duel-classic', 'classique'),
  'duel-nested': named('duel-nested', 'duel l’un dans l’autre'),
  'duel-spelling': named('duel-spelling', 'orthographe', 'bonne orthographe', 'duel orthographe'),
  'duel-mental': named('duel-mental', 'calcul mental', 'duel calcul mental', 'duel calcul'),
  'sprint-letters': named('sprint-letters', 'sprint final lettres'),
  'sprint-numbers': named('sprint-numbers', 'sprint final chiffres'),
};

export const findRaceKind = nameFinder(RACE_KINDS);

/** The columns that hold a question, in a score sheet and in a bank alike, with their other headings. */
export const QUESTION_COLUMNS = {
  kind: ['type', 'épreuve', 'genre', 'nature', 'sorte', 'type de coup', 'type de manche', 'type de duel'],
  draw: ['tirage', 'lettres', 'letters', 'énoncé'],
  target: ['cible', 'compte', 'objectif', 'but', 'à trouver', 'solution', 'mots', 'words'],
  theme: ['thème', 'indice', 'clue'],
};

export type QuestionColumn = keyof typeof QUESTION_COLUMNS;
