import type { Run } from '@dcdl/protocol';
import { counted } from './counted.js';
import { language } from './language.js';

/** A champion's wins and winnings. Null for someone who has won no match. */
export function runText({ wins, euros }: Run = { wins: 0, euros: 0 }): string | null {
  if (wins === 0) return null;
  const won = counted(wins, 'victoire', 'win');
  return euros > 0 ? `${won} · ${euros.toLocaleString(language())} €` : won;
}
