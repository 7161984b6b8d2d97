import type { Wording } from './basics.js';
import type { Difficulty } from './studio.js';

export const DIFFICULTY_NAMES: Record<Difficulty['level'], Wording & { tone: 'good' | 'warn' | 'bad' }> = {
  easy: { fr: 'Facile', en: 'Easy', tone: 'good' },
  medium: { fr: 'Moyen', en: 'Medium', tone: 'warn' },
  hard: { fr: 'Difficile', en: 'Hard', tone: 'bad' },
};
