import type { Step } from './arithmetic.js';
import { build, read, tearDown } from './codelets/build.js';
import { compare, splitGoal } from './codelets/compare.js';
import { pair, recall, seek } from './codelets/propose.js';
import { Mind } from './mind.js';
import { URGENCY, type Codelet } from './rack.js';
import type { Thought } from './thought.js';
import { stepsOf } from './workspace.js';

export const DEFAULT_BUDGET = 1000;

export interface NumboOptions {
  readonly seed?: number;
  /** The most codelets that may run. */
  readonly budget?: number;
  /** Whether to record the train of thought. It changes nothing else. */
  readonly trace?: boolean;
}

export interface NumboRun {
  readonly solved: boolean;
  /** The target, or the nearest number reached. */
  readonly result: number;
  readonly distance: number;
  /** Empty when the result is a tile. */
  readonly steps: readonly Step[];
  /** The effort: how many codelets ran. */
  readonly codelets: number;
  readonly trace: readonly Thought[];
}

/** Plays one problem as a person might. The same problem, seed and budget give the same run. */
export function runNumbo(tiles: readonly number[], target: number, options: NumboOptions = {}): NumboRun {
  const { seed = 1, budget = DEFAULT_BUDGET } = options;
  const [firstTile] = tiles;
  if (firstTile === undefined || ![target, ...tiles].every((value) => Number.isSafeInteger(value) && value > 0)) {
    throw new RangeError('Numbo needs a target and tiles that are positive whole numbers.');
  }

  const mind = new Mind(target, firstTile, seed, options.trace ? [] : undefined);
  mind.note({ kind: 'read', target, tiles });
  for (const tile of tiles) mind.rack.post({ kind: 'read', tile }, 20 * URGENCY.certain);
  while (mind.nearest.value !== target && mind.now < budget) {
    mind.tick();
    if (mind.rack.urgency < URGENCY.high) wander(mind);
    const codelet = mind.rack.draw(mind.chance, mind.temperature);
    if (codelet) run(mind, codelet);
  }

  const result = mind.nearest.value;
  const steps = stepsOf(mind.nearest);
  const solved = result === target;
  mind.note({ kind: solved ? 'solved' : 'stop', result, steps });
  return { solved, result, distance: Math.abs(result - target), steps, codelets: mind.now, trace: mind.trace ?? [] };
}

/** With nothing pressing on the rack, attention drifts: to memory, to the blocks, or to starting again. */
function wander({ rack, workspace, chance, now, temperature }: Mind): void {
  if (chance.happens(temperature * 0.8)) rack.post({ kind: 'tear-down' }, URGENCY.high * temperature);
  else if (chance.happens(0.5)) rack.post({ kind: 'recall', wanted: workspace.goal.value }, URGENCY.fair);
  else if (chance.happens(0.7)) rack.post({ kind: 'pair' }, URGENCY.fair);
  else {
    const block = workspace.free[now % workspace.free.length];
    if (block) rack.post({ kind: 'compare', block }, URGENCY.fair);
  }
}

function run(mind: Mind, codelet: Codelet): void {
  switch (codelet.kind) {
    case 'read':
      return read(mind, codelet.tile);
    case 'compare':
      return compare(mind, codelet.block);
    case 'recall':
      return recall(mind, codelet.wanted, codelet.serves);
    case 'seek':
      return seek(mind, codelet.recollection);
    case 'pair':
      return pair(mind);
    case 'build':
      return build(mind, codelet.left, codelet.op, codelet.right, codelet.recollection);
    case 'split':
      return splitGoal(mind, codelet.split);
    case 'tear-down':
      return tearDown(mind);
  }
}
