import { foldWord } from '@dcdl/solver';

/** The same letters or tiles give the same key, in any order and however they are spaced. */
export function drawKey(draw: string): string | null {
  const tiles = draw.match(/\d+/g);
  if (tiles) return tiles.sort((left, right) => Number(left) - Number(right)).join(' ');
  return [...foldWord(draw).replace(/[^A-Z]/g, '')].sort().join('') || null;
}

export const wordKey = (word: string): string | null => foldWord(word) || null;
