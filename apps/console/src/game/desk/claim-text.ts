import type { Claim, ClaimEntry } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';

// A claim is typed on one line: what was announced, if it matters, then the answer. "8 recruter", "594 8+8=16; 16x4…".

type Draw = { kind: 'letters' } | { kind: 'numbers'; tiles: readonly number[] };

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

export function readClaimText(text: string, draw: Draw): ClaimEntry {
  return draw.kind === 'letters' ? readWord(text.trim()) : readCalculation(text.trim(), draw.tiles);
}

/** The announcement is left out when the answer implies it, so that mending the answer mends both. */
export function writeClaimText(claim: Pick<Claim, 'announced' | 'answer' | 'steps'> | null, draw: Draw): string {
  if (!claim) return '';
  const implied =
    draw.kind === 'letters' ? foldWord(claim.answer).length : (claim.steps.at(-1)?.result ?? Number(claim.answer));
  return claim.announced === null || claim.announced === implied
    ? claim.answer
    : `${claim.announced} ${claim.answer}`.trim();
}
