// Numbo on the puzzles that Defays published, and on the show's draws.
import { DEFAULT_BUDGET, rateDifficulty, runNumbo, type Step } from '@dcdl/numbo';
import { SIGNS } from '@dcdl/solver';
import { percentile } from './statistics.js';

const SEEDS = 200;
const PUZZLES = [
  [114, 11, 20, 7, 1, 6],
  [87, 8, 3, 9, 10, 7],
  [31, 3, 5, 24, 3, 14],
  [25, 8, 5, 5, 11, 2],
  [102, 6, 17, 2, 4, 1],
  [146, 12, 2, 5, 7, 18],
  [6, 3, 3, 17, 11, 22],
  [11, 2, 5, 1, 25, 23],
  [116, 20, 2, 16, 14, 6],
  [127, 6, 4, 22, 5, 7],
  [41, 5, 16, 22, 25, 1],
];

interface Term {
  value: number;
  op?: Step['op'];
  operands: Term[];
}

/** One line, with the terms of a sum or a product in falling order, so that the same solution is counted once. */
function expression(steps: readonly Step[]) {
  const built: Term[] = [];
  const take = (value: number): Term => {
    const index = built.findLastIndex((term) => term.value === value);
    return index < 0 ? { value, operands: [] } : built.splice(index, 1)[0]!;
  };
  for (const { left, op, right, result } of steps) {
    const pair = [take(right), take(left)].reverse();
    const merged = pair.flatMap((term) => (term.op === op ? term.operands : term)).sort((a, b) => b.value - a.value);
    built.push({ value: result, op, operands: op === '+' || op === '*' ? merged : pair });
  }
  return written(built[0]!);
}

function written({ value, op, operands }: Term): string {
  if (!op) return String(value);
  const rank = (of?: string) => (of === '+' || of === '-' ? 0 : of ? 1 : 2);
  const texts = operands.map((term, place) => {
    const isLooser = rank(term.op) < rank(op) || (place > 0 && rank(term.op) === rank(op));
    return isLooser ? `(${written(term)})` : written(term);
  });
  return texts.join(` ${SIGNS[op]} `);
}

const percent = (count: number, total: number) => `${Math.round((100 * count) / total)}%`;

console.log(`${SEEDS} seeds a puzzle, ${DEFAULT_BUDGET} codelets at most.\n`);
console.log('| Target | Tiles | Solved | Within 50 codelets | Median codelets | Commonest solutions |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const [target, ...tiles] of PUZZLES) {
  const runs = Array.from({ length: SEEDS }, (_, seed) => runNumbo(tiles, target!, { seed: seed + 1 }));
  const solved = runs.filter((run) => run.solved);
  const counts = new Map<string, number>();
  for (const text of solved.map((run) => expression(run.steps))) counts.set(text, (counts.get(text) ?? 0) + 1);
  const commonest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, 3);
  const cells = [
    target,
    tiles.join(' '),
    percent(solved.length, SEEDS),
    percent(solved.filter((run) => run.codelets <= 50).length, SEEDS),
    percentile(
      solved.map((run) => run.codelets),
      50,
    ),
    commonest.map(([text, count]) => `${text} (${percent(count, solved.length)})`).join('; '),
  ];
  console.log(`| ${cells.join(' | ')} |`);
}

const TILES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 25, 50, 75, 100];
let state = 1;
const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
const draws = Array.from({ length: 500 }, () => ({
  tiles: Array.from({ length: 6 }, () => TILES[below(TILES.length)]!),
  target: 101 + below(899),
}));

console.log(`\n${draws.length} draws of the show.\n\n| Budget | Exact | Mean CPU ms |\n| --- | --- | --- |`);
function timed<Result>(play: (draw: (typeof draws)[number], index: number) => Result) {
  const before = process.cpuUsage();
  const results = draws.map(play);
  const { user, system } = process.cpuUsage(before);
  return { results, ms: ((user + system) / 1000 / draws.length).toFixed(2) };
}
for (const budget of [30, 100, 300, 1000, 3000, 10_000]) {
  const { results, ms } = timed(({ tiles, target }, seed) => runNumbo(tiles, target, { seed, budget }).solved);
  console.log(`| ${budget} | ${percent(results.filter(Boolean).length, draws.length)} | ${ms} |`);
}

const { results: levels, ms } = timed(({ tiles, target }) => rateDifficulty(tiles, target).level);
const share = (level: string) => `${level} ${percent(levels.filter((each) => each === level).length, levels.length)}`;
console.log(`\nRatings: ${['easy', 'medium', 'hard'].map(share).join(', ')}; ${ms} ms of CPU each.`);
