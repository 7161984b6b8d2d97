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

  // About the right size: the gap remains to be found.
  const nearness = likeness(value, goal) * (block.parts ? 4 : 1);
  propose(mind, block, value < goal ? '+' : '-', true, Math.abs(goal - value), URGENCY.high * nearness);

  // A factor: the cofactor remains.
  if (isSeenToDivide(value, goal) && goal > 12) {
    const cofactor = goal / value;
    const isInTheTables = cofactor <= 12 || roundness(cofactor) > 0;
    propose(mind, block, '*', true, cofactor, isInTheTables && goal > 30 ? 2 * URGENCY.fair : URGENCY.low / 2);
  }
  if (isSeenToDivide(goal, value) && mind.temperature > 0.5)
    propose(mind, block, '/', true, value / goal, URGENCY.idle);

  // Shared digits, or a multiple close by: taking the block off, or adding it, leaves an easier number.
  if (value < goal / 2 && goal > 20 && workspace.free.length > 2) {
    propose(mind, block, '+', false, goal - value, ease(mind, goal - value, block));
    propose(mind, block, '-', false, goal + value, ease(mind, goal + value, block) / 2);
  }
}

function propose(mind: Mind, block: Block, op: Operator, blockFirst: boolean, wanted: number, urgency: number): void {
  const { workspace, chance } = mind;
  if (wanted < 1 || urgency <= 0 || wanted === workspace.goal.origin?.parent.value) return;
  const onTheTable = workspace.free.some((other) => other !== block && other.value === wanted);
  if (!onTheTable && !chance.happens(mind.novelty('aim', wanted) * Math.min(1, urgency / URGENCY.fair))) return;
  const split = { block, op, blockFirst, wanted };
  mind.rack.post({ kind: 'split', split }, onTheTable ? Math.min(URGENCY.certain, 10 * urgency) : urgency);
}

/** People see that a number divides another when it is small or round. */
function isSeenToDivide(factor: number, value: number): boolean {
  return factor > 1 && factor < value && value % factor === 0 && (factor <= 12 || roundness(factor) > 0);
}

function ease(mind: Mind, value: number, spent: Block): number {
  const glanced = mind.chance.pick(mind.workspace.free, (other) => (other !== spent && other.value > 2 ? 1 : 0));
  const isMultiple = glanced !== undefined && isSeenToDivide(glanced.value, value);
  return URGENCY.low * (3 * (value > 100 || value % 10 === 0 ? roundness(value) : 0) + (isMultiple ? 1.5 : 0));
}

/** Sets a block aside and pursues the secondary target that it leaves. */
export function splitGoal(mind: Mind, split: Split): void {
  const { workspace } = mind;
  if (workspace.free.length < 2) return;
  const { block, op, blockFirst, wanted } = split;
  const [left, right] = blockFirst ? [block.value, wanted] : [wanted, block.value];
  mind.note({ kind: 'aim', plan: { left, op, right, result: workspace.goal.value }, wanted });
  mind.rememberAttempt('aim', wanted);
  workspace.pursue(split);
  mind.refresh(workspace.free, true);
}
