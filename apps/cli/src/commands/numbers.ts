import {
  continueCalculation,
  distinctSolutions,
  formatSteps,
  nearestAround,
  solveForAir,
  solveNumbers,
  type Solution,
  type Step,
} from '@dcdl/solver';
import type { Command } from 'commander';
import { print } from '../output.js';
import { answerEachLine } from '../problem-lines.js';
import { readNumbersProblem, type NumbersProblem } from '../problems.js';

interface Options {
  json?: boolean;
  air?: boolean;
  all?: boolean;
  around?: boolean;
  from?: string;
}

export default (command: Command) => {
  command
    .description('Solve a numbers draw: the nearest result, by the fewest operations')
    .argument('<problem...>', 'the target and then the tiles, or - to read one problem a line')
    .option('--air', 'of the shortest calculations, the one with the smallest numbers along the way')
    .option('--all', 'add every distinct solution')
    .option('--around', 'add the nearest results below and above the target')
    .option('--from <calculation>', 'go on from a half-finished calculation')
    .option('--json', 'print JSON')
    .addHelpText('after', '\nExample:\n  dcdl numbers 594 8 4 4 6 8 9')
    .action(async (words: string[], options: Options) => {
      const text = words.join(' ');
      if (text === '-') return answerEachLine((line) => solve(readNumbersProblem(line), options));
      const answer = solve(readNumbersProblem(text), options);
      print(options, answer, () => describe(answer));
    });
};

function solve({ target, tiles }: NumbersProblem, { air, all, around, from }: Options) {
  const start = from === undefined ? { remaining: tiles, steps: [] } : continueCalculation(tiles, target, from);
  if ('fault' in start) throw new Error(`--from: ${start.fault.message.en}`);
  const { remaining, steps: made } = start;
  const after = (solution: Solution): Solution => ({ ...solution, steps: [...made, ...solution.steps] });
  const nearest = around ? nearestAround(remaining, target) : undefined;
  return {
    target,
    tiles,
    ...after((air ? solveForAir : solveNumbers)(remaining, target)),
    solutions: all ? distinctSolutions(remaining, target).map((steps) => [...made, ...steps]) : undefined,
    below: nearest?.below && after(nearest.below),
    above: nearest?.above && after(nearest.above),
  };
}

function describe({ target, best, distance, steps, solutions, below, above }: ReturnType<typeof solve>): string {
  const written = (calculation: Step[]) => formatSteps(calculation) || 'a tile, with no operation';
  const side = (name: string, nearest?: Solution | null) =>
    nearest === undefined
      ? []
      : [`Nearest ${name}: ${nearest ? `${nearest.best} (${written(nearest.steps)})` : 'none'}`];
  return [
    distance === 0 ? `${best}: le compte est bon` : `${best}: the nearest to ${target}, ${distance} away`,
    ...written(steps)
      .split('; ')
      .map((step) => `  ${step}`),
    ...side('below', below),
    ...side('above', above),
    ...(solutions ? [`Distinct solutions: ${solutions.length}`, ...solutions.map((one) => `  ${written(one)}`)] : []),
  ].join('\n');
}
