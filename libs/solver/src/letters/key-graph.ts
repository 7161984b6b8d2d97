import { layOut, minimalGraph } from './automaton.js';

/*
 * The keys (A to Z) of a dictionary as a word graph in one array. A state is a header, with a bit for each letter
 * that leaves it and one for "a word ends here", followed by the offset of the next state for each of those letters.
 */
const A = 65;
const LETTERS = (1 << 26) - 1;
const FINAL = 1 << 26;

export function packKeys(keys: Iterable<string>): Int32Array {
  const states = minimalGraph(keys);
  const offsets = layOut(states, (state) => 1 + state.next.length);
  const graph = new Int32Array(offsets.at(-1)!);
  for (const { id, final, symbols, next } of states) {
    const header = symbols.reduce((bits, symbol) => bits | (1 << (symbol - A)), final ? FINAL : 0);
    graph.set([header, ...next.map((state) => offsets[state.id]!)], offsets[id]);
  }
  return graph;
}

function countBits(bits: number): number {
  bits -= (bits >> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
  return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}

const ALPHABET = Array.from({ length: 26 }, (_, letter) => String.fromCharCode(A + letter));
const stock = new Int32Array(26);

/** Every key that the folded `letters` spell, in alphabetical order. */
export function playableKeys(graph: Int32Array, letters: string): string[] {
  let inStock = 0;
  stock.fill(0);
  for (let i = 0; i < letters.length; i++) {
    const letter = letters.charCodeAt(i) - A;
    if (letter < 0 || letter >= 26) continue;
    stock[letter]!++;
    inStock |= 1 << letter;
  }
  const found: string[] = [];
  spell(graph, 0, inStock, '', found);
  return found;
}

/** Follows only the letters that both leave the state and are still in stock. */
function spell(graph: Int32Array, state: number, inStock: number, prefix: string, found: string[]): void {
  const header = graph[state]!;
  for (let choices = header & inStock; choices !== 0; choices &= choices - 1) {
    const bit = choices & -choices;
    const letter = 31 - Math.clz32(bit);
    const next = graph[state + 1 + countBits(header & (bit - 1))]!;
    const left = stock[letter] === 1 ? inStock ^ bit : inStock;
    const ahead = graph[next]! & (left | FINAL);
    if (ahead === 0) continue;
    const word = prefix + ALPHABET[letter]!;
    if (ahead & FINAL) found.push(word);
    if (ahead === FINAL) continue;
    stock[letter]!--;
    spell(graph, next, left, word, found);
    stock[letter]!++;
  }
}

/** Every key of that length, in alphabetical order. */
export function listKeys(graph: Int32Array, length: number): string[] {
  const found: string[] = [];
  const codes: number[] = [];
  const walk = (state: number) => {
    const header = graph[state]!;
    if (codes.length >= length) {
      if (header & FINAL) found.push(String.fromCharCode(...codes));
      return;
    }
    for (let choices = header & LETTERS, edge = state + 1; choices !== 0; choices &= choices - 1, edge++) {
      codes.push(A + 31 - Math.clz32(choices & -choices));
      walk(graph[edge]!);
      codes.pop();
    }
  };
  walk(0);
  return found;
}
