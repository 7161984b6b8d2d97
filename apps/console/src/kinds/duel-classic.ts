import { twoWordDuel } from './parts/two-words.js';

export const classicDuel = twoWordDuel('duel-classic', {
  theme: { fr: 'Thème', en: 'Theme' },
  first: { fr: 'Premier mot', en: 'First word' },
  second: { fr: 'Second mot', en: 'Second word' },
  both: { fr: 'Les deux mots', en: 'The two words' },
  example: 'pomme poire',
});
