// The solver's speed against its goals, beside a plain brute force. Times are of one thread, once warm.
import { spawnSync } from 'node:child_process';
import { loadDictionary } from '@dcdl/lexicon';
import {
  bruteForce,
  checkCalculation,
  formatSteps,
  nearestIn,
  solveAllTargets,
  solveForAir,
  solveNumbers,
  TILE_VALUES,
} from '@dcdl/solver';
import { DCDL } from '@dcdl/testing';

const ROUNDS = 5;

let state = 594;
function pick(choices) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return choices[Math.floor((state / 2 ** 32) * choices.length)];
}

function milliseconds(job: () => unknown) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** Each case counts for its quickest round, which leaves out the moments when the machine was busy elsewhere. */
function timeEach(cases, job, rounds = ROUNDS) {
  const times = cases.map(() => Infinity);
  for (let round = 0; round < rounds; round++)
    cases.forEach(
      (one, i) =>
        (times[i] = Math.min(
          times[i],
          milliseconds(() => job(one)),
        )),
    );
  return { mean: times.reduce((a, b) => a + b) / times.length, worst: Math.max(...times) };
}

/** The quickest run of each command line. They take turns, so that a slow spell of the machine falls on all alike. */
function timeProcesses(commandLines: string[][], rounds: number) {
  const quickest = commandLines.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, args] of commandLines.entries()) {
      const startedAt = performance.now();
      const { status, stderr } = spawnSync(process.execPath, args);
      if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
      quickest[index] = Math.min(quickest[index], performance.now() - startedAt);
    }
  }
  return quickest;
}

const rows = [];
function report(job: string, measured: number, goal?: number, plain?: number) {
  const figure = (value) => (value === undefined ? '' : String(Number(value.toPrecision(3))));
  const verdict = goal === undefined ? '' : measured < goal ? 'met' : 'MISSED';
  rows.push([job, figure(measured), figure(goal), verdict, figure(plain), figure(plain && plain / measured)]);
}

const memoryUsed = () => {
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  return (heapUsed + external) / 1e6;
};
const memoryBefore = memoryUsed();
const loading = milliseconds(() => loadDictionary('fr'));
const memory = memoryUsed() - memoryBefore;
const french = loadDictionary('fr');

const targets = Array.from({ length: 899 }, (_, i) => 101 + i);
const problems = Array.from({ length: 2000 }, () => ({
  tiles: Array.from({ length: 6 }, () => pick(TILE_VALUES)),
  target: pick(targets),
}));
const few = problems.slice(0, 100);
const brute = timeEach(few, ({ tiles, target }) => nearestIn(bruteForce(tiles, 2100), target), 2);
const one = timeEach(problems, ({ tiles, target }) => solveNumbers(tiles, target));
report('One target, mean (ms)', one.mean, 0.1, brute.mean);
report('One target, worst (ms)', one.worst, 1.5, brute.worst);
report('All 899 targets (ms)', timeEach(problems, ({ tiles }) => solveAllTargets(tiles)).mean, 0.6, brute.mean);
report('The calculation for air (ms)', timeEach(few, ({ tiles, target }) => solveForAir(tiles, target)).mean);
const claims = few.map(({ tiles, target }) => ({ tiles, text: formatSteps(solveNumbers(tiles, target).steps) }));
report('Judging a calculation (ms)', timeEach(claims, ({ tiles, text }) => checkCalculation(tiles, text), 20).mean);
report('dcdl census (s)', timeProcesses([[DCDL, 'census']], 3)[0] / 1000, 3);

const keys = [2, 3, 4, 5, 6, 7, 8, 9, 10].flatMap((length) => french.keysOfLength(length));
const frenchLetters = keys.join('');
const draws = Array.from({ length: 2000 }, () => Array.from({ length: 10 }, () => pick(frenchLetters)).join(''));
function scan(letters: string) {
  return keys.filter((key) => {
    let left = letters;
    for (const letter of key) {
      if (!left.includes(letter)) return false;
      left = left.replace(letter, '');
    }
    return true;
  });
}
report(
  'Every word of ten letters (ms)',
  timeEach(draws, french.playable).mean,
  0.1,
  timeEach(draws.slice(0, 30), scan, 2).mean,
);
report('Loading the French dictionary (ms)', loading, 10);
report('Loading the French dictionary (MB)', memory, 10);

const [bareNode, numbers, letters] = timeProcesses(
  [
    ['-e', ''],
    [DCDL, ...'numbers 594 8 4 4 6 8 9'.split(' ')],
    [DCDL, 'letters', 'RURETECERZ'],
  ],
  15,
);
report('dcdl numbers, past a bare node (ms)', numbers - bareNode, 60);
report('dcdl letters, past a bare node (ms)', letters - bareNode, 60);

const unsolvable = problems.filter(({ tiles, target }) => solveNumbers(tiles, target).distance > 0).length;
console.log(
  `${problems.length} random numbers problems, ${unsolvable} of them unsolvable, and ${draws.length} letters draws\n`,
);
for (const [job, ...figures] of [['Job', 'Measured', 'Goal', '', 'Brute force', 'Ratio'], ...rows]) {
  console.log(job.padEnd(38) + figures.map((figure) => figure.padStart(12)).join(''));
}
