import type { FinalView, GameCommand } from '@dcdl/protocol';
import { chance, type Random } from '../../draws/random.js';

export function moveInFinal({ draws, current }: FinalView, random: Random): GameCommand {
  const word = draws[current ?? 0]?.word;
  if (!word || chance(random, 7)) return { type: 'end-clock' };
  return chance(random, 65) ? { type: 'final-answer', word } : { type: 'final-pass' };
}
