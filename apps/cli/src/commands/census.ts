import { census, classicDraws, everyDraw } from '@dcdl/solver';
import type { Command } from 'commander';
import { print } from '../output.js';
import { progressBar } from '../progress.js';

export default (command: Command) => {
  command
    .description('Solve every target for every tile set of the classic 24-tile bag, and count')
    .option('--repeats', 'let any tile repeat, as the show does')
    .option('--json', 'print JSON')
    .action((options: { repeats?: boolean; json?: boolean }) => {
      const counts = census(options.repeats ? everyDraw() : classicDraws(), progressBar('Census'));
      const figure = (count: number) => count.toLocaleString('en');
      print(options, counts, () =>
        [
          `Tile sets: ${figure(counts.sets)}, of which ${figure(counts.completeSets)} reach every target`,
          `Problems:  ${figure(counts.problems)}`,
          `Solvable:  ${figure(counts.solvable)} (${((100 * counts.solvable) / counts.problems).toFixed(2)}%)`,
        ].join('\n'),
      );
    });
};
