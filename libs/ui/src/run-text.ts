import type { Run } from '@dcdl/protocol';
import { language, t } from './language.js';

/** A champion's wins and winnings. Null for someone who has won no match. */
export function runText({ wins, euros }: Run = { wins: 0, euros: 0 }): string | null {
  if (wins === 0) return null;
  const s = wins > 1 ? 's' : '';
  const won = t({ fr: `${wins} victoire${s}`, en: `${wins} win${s}` });
  return euros > 0 ? `${won} · ${euros.toLocaleString(language())} €` : won;
}
