import type { Wording } from './basics.js';
import type { Slot } from './format.js';
import type { RaceStake, RaceView } from './game-view.js';
import type { RoundKind } from './questions.js';

export const ROUND_NAMES: Record<Slot | RoundKind | RaceStake | 'final', Wording> = {
  letters: { fr: 'Lettres', en: 'Letters' },
  numbers: { fr: 'Chiffres', en: 'Numbers' },
  duel: { fr: 'Duel', en: 'Duel' },
  'duel-classic': { fr: 'Duel classique', en: 'Classic duel' },
  'duel-nested': { fr: 'L’un dans l’autre', en: 'Nested duel' },
  'duel-spelling': { fr: 'La bonne orthographe', en: 'Spelling duel' },
  'duel-mental': { fr: 'Le calcul mental', en: 'Mental duel' },
  sprint: { fr: 'Sprint final', en: 'Final sprint' },
  'sprint-letters': { fr: 'Sprint lettres', en: 'Letters sprint' },
  'sprint-numbers': { fr: 'Sprint chiffres', en: 'Numbers sprint' },
  sesame: { fr: 'Sésame', en: 'Sésame' },
  'sesame-choice': { fr: 'Au choix', en: 'Holder’s choice' },
  'tie-break': { fr: 'Question subsidiaire', en: 'Tie-break' },
  final: { fr: 'Les mots de la fin', en: 'Les mots de la fin' },
};

/** A race goes by its question, but a *sésame* by its own name. */
export const nameOfRace = ({ stake, questionKind }: Pick<RaceView, 'stake' | 'questionKind'>): Wording =>
  ROUND_NAMES[stake === 'sesame' ? stake : (questionKind ?? stake)];

export const isForPoints = ({ stake }: RaceView): boolean => stake !== 'tie-break' && stake !== 'sesame';
