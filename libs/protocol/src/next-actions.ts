/** Every next action, worded. Those that start with `await` name what the game waits for: `next` cannot do them. */
export const NEXT_ACTIONS = {
  begin: { fr: 'Commencer la partie', en: 'Begin the game' },
  'draw-letters': { fr: 'Tirer les lettres', en: 'Draw the letters' },
  'ask-letter': { fr: 'Tirer une lettre', en: 'Draw a letter' },
  'draw-numbers': { fr: 'Tirer les chiffres', en: 'Draw the numbers' },
  'turn-tile': { fr: 'Retourner une plaque', en: 'Turn a tile' },
  'start-clock': { fr: 'Lancer le chrono', en: 'Start the clock' },
  'resume-clock': { fr: 'Reprendre le chrono', en: 'Resume the clock' },
  'end-clock': { fr: 'Écourter le chrono', en: 'End the clock early' },
  'show-claims': { fr: 'Montrer les réponses', en: 'Show the claims' },
  'tell-announcement': { fr: 'Montrer l’annonce', en: 'Show the announcement' },
  'tell-answer': { fr: 'Montrer la réponse', en: 'Show the answer' },
  'tell-verdict': { fr: 'Montrer le verdict', en: 'Show the verdict' },
  confirm: { fr: 'Valider les points', en: 'Confirm the points' },
  'reveal-best': { fr: 'Révéler la solution', en: 'Reveal the best' },
  'next-round': { fr: 'Coup suivant', en: 'Next problem' },
  'show-standings': { fr: 'Fin de la manche', en: 'End the section' },
  'open-question': { fr: 'Poser la question', en: 'Open the question' },
  nobody: { fr: 'Personne n’a répondu', en: 'Nobody answered' },
  'tie-break': { fr: 'Question subsidiaire', en: 'Tie-break question' },
  'show-winner': { fr: 'Annoncer le résultat', en: 'Announce the result' },
  'open-final': { fr: 'Les mots de la fin', en: 'Les mots de la fin' },
  finish: { fr: 'Terminer la partie', en: 'Finish the game' },
  'await-sprint-kind': { fr: 'Chiffres ou lettres ?', en: 'Numbers or letters?' },
  'await-buzz': { fr: 'Qui répond en premier ?', en: 'Who answers first?' },
  'await-ruling': { fr: 'Juste ou faux ?', en: 'Right or wrong?' },
  'await-final': { fr: 'Le gagnant cherche', en: 'The winner is playing' },
  'await-player': { fr: 'Au joueur de jouer', en: 'The player’s turn' },
  'await-game': { fr: 'Nouvelle partie', en: 'New game' },
} as const;

export type NextAction = keyof typeof NEXT_ACTIONS;

export const isWaiting = (action: NextAction): boolean => action.startsWith('await');
