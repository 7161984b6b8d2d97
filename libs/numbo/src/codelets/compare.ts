import { likeness, roundness, type Operator } from '../arithmetic.js';
import type { Mind } from '../mind.js';
import { URGENCY } from '../rack.js';
import type { Block, Split } from '../workspace.js';

/** Holds a block against the goal, and proposes the secondary targets that it would leave. */
export function compare(mind: Mind, block: Block): void {
  const { workspace } = mind;
  mind.consider(workspace.completedWith(block));
  if (workspace.free.length < 2) return;

  const goal = workspace.goal.value;
  const { value } = block;
  const propose = (op: Operator, blockFirst: boolean, wanted: number, urgency: number) => {
    if (wanted < 1 || urgency <= 0) return;
    const onTheTable = workspace.free.some((other) => other !== block && other.value === wanted);
    const appeal = urgency * (onTheTable ? 6 : 1) * mind.novelty(-wanted);
    mind.rack.post({ kind: 'split', split: { block, op, blockFirst, wanted } }, Math.min(URGENCY.certain, appeal));
  };

  // About the right size: the gap remains to be found.
  const nearness = likeness(value, goal) * (block.parts ? 4 : 1);
  propose(value < goal ? '+' : '-', true, Math.abs(goal - value), URGENCY.high * nearness);

  // A factor: the cofactor remains.
  if (isSeenToDivide(value, goal)) propose('*', true, goal / value, URGENCY.fair * (goal > 30 ? 1 : 0.25));
  if (isSeenToDivide(goal, value)) propose('/', true, value / goal, URGENCY.idle);

  // Shared digits, or a multiple close by: taking the block off, or adding it, leaves an easier number.
  if (value < goal / 2 && goal > 20) {
    propose('+', false, goal - value, ease(mind, goal - value, block));
    propose('-', false, goal + value, ease(mind, goal + value, block) / 2);
  }
}

/** People see that a number divides another when it is small or round. */
function isSeenToDivide(factor: number, value: number): boolean {
  return factor > 1 && factor < value && value % factor === 0 && (factor <= 12 || roundness(factor) > 0);
}

function ease(mind: Mind, value: number, spent: Block): number {
  const glanced = mind.chance.pick(mind.workspace.free, (other) => (other !== spent && other.value > 2 ? 1 : 0));
  const isMultiple = glanced !== undefined && isSeenToDivide(glanced.value, value);
  return URGENCY.low * (2 * roundness(value) + (isMultiple ? 1 : 0));
}

/** Sets a block aside and pursues the secondary target that it leaves. */
export function splitGoal(mind: Mind, split: Split): void {
  const { workspace } = mind;
  if (workspace.free.length < 2) return;
  const { block, op, blockFirst, wanted } = split;
  const [left, right] = blockFirst ? [block.value, wanted] : [wanted, block.value];
  mind.note({ kind: 'aim', plan: { left, op, right, result: workspace.goal.value }, wanted });
  mind.rememberAttempt(-wanted);
  workspace.pursue(split);
  mind.refresh(workspace.free, true);
}
