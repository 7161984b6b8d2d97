import type { Claim, ClaimEntry } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';

// A claim is typed on one line: what was announced, if it matters, then the answer. "8 recruter", "594 8+8=16; 16x4…".

export interface ClaimSyntax {
  read(text: string): ClaimEntry;
  /** The announcement that an answer makes by itself. */
  implied(claim: Pick<Claim, 'answer' | 'steps'>): number;
}

function readWord(text: string): ClaimEntry {
  const [, length, word = ''] = /^(\d{1,2})[\s:,]*(\D*)$/.exec(text) ?? [];
  return length ? { announced: Number(length), answer: word } : { answer: text };
}

/** A tile that stands alone or before a bracket begins the calculation: "4 (3+2)" is a product. */
function readCalculation(text: string, tiles: readonly number[]): ClaimEntry {
  const [, result, calculation = ''] = /^(\d{1,9})(?:\s+([\d([{].*))?$/.exec(text) ?? [];
  const isTile = tiles.includes(Number(result)) && !/^\d/.test(calculation);
  return result && !isTile ? { announced: Number(result), answer: calculation } : { answer: text };
}

export const wordSyntax: ClaimSyntax = { read: readWord, implied: ({ answer }) => foldWord(answer).length };

export const calculationSyntax = (tiles: readonly number[]): ClaimSyntax => ({
  read: (text) => readCalculation(text, tiles),
  implied: ({ answer, steps }) => steps.at(-1)?.result ?? Number(answer),
});

export const readClaimText = (text: string, syntax: ClaimSyntax): ClaimEntry => syntax.read(text.trim());

export const claimLine = (announced: number | string | null | undefined, answer: string): string =>
  `${announced ?? ''} ${answer}`.trim();

/** The announcement is left out when the answer implies it, so that mending the answer mends both. */
export function writeClaimText(
  claim: Pick<Claim, 'announced' | 'answer' | 'steps'> | null,
  syntax: ClaimSyntax,
): string {
  if (!claim) return '';
  return claimLine(claim.announced === syntax.implied(claim) ? null : claim.announced, claim.answer);
}
