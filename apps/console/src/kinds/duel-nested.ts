import { twoWordDuel } from './parts/two-words.js';

export const nestedDuel = twoWordDuel('duel-nested', {
  theme: { fr: 'Indice', en: 'Clue' },
  secondClue: { fr: 'Indice du mot caché, s’il a le sien', en: 'The hidden word’s own clue, if any' },
  first: { fr: 'Mot de dix lettres', en: 'Ten-letter word' },
  second: { fr: 'Mot caché', en: 'Hidden word' },
  both: { fr: 'Le mot long, puis le mot caché', en: 'The long word, then the hidden one' },
  example: 'parisienne Paris',
});
