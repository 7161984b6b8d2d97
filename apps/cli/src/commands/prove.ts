import { createHash } from 'node:crypto';
import { disagreements, everyDraw, TARGETS, type Disagreement } from '@dcdl/solver';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.js';
import { print } from '../output.js';
import { progressBar } from '../progress.js';

const SHOWN = 10;

export default (command: Command) => {
  command
    .description('Compare the numbers solver with a brute force on every target of every draw; takes minutes')
    .option('--sample <draws>', 'only this many draws, picked at random', wholeNumber(1, 27_132))
    .option('--seed <n>', 'which sample', wholeNumber(0, 2 ** 32), 1)
    .option('--json', 'print JSON')
    .action((options: { sample?: number; seed: number; json?: boolean }) => {
      const draws = options.sample ? shuffled(everyDraw(), options.seed).slice(0, options.sample) : everyDraw();
      const report = progressBar('Proof');
      const examples: Disagreement[] = [];
      let count = 0;
      draws.forEach((tiles, i) => {
        const found = disagreements(tiles);
        count += found.length;
        examples.push(...found.slice(0, SHOWN - examples.length));
        report(i + 1, draws.length);
      });
      const result = { draws: draws.length, problems: draws.length * TARGETS, disagreements: count, examples };
      print(options, result, () =>
        [
          `${result.draws} draws, ${result.problems} problems: ${count} disagreements with the brute force`,
          ...examples.map((example) => JSON.stringify(example)),
        ].join('\n'),
      );
      if (count > 0) process.exitCode = 1;
    });
};

function shuffled(draws: number[][], seed: number): number[][] {
  return draws
    .map((tiles) => ({ tiles, rank: createHash('sha256').update(`${seed} ${tiles.join()}`).digest().readUIntBE(0, 6) }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ tiles }) => tiles);
}
