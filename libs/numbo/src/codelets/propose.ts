import { calculate, likeness, type Operator } from '../arithmetic.js';
import type { Mind } from '../mind.js';
import { URGENCY, type Recollection } from '../rack.js';
import { attraction, type Block } from '../workspace.js';

/** Asks the network for a fact that gives something like `wanted`. */
export function recall(mind: Mind, wanted: number, serves?: Recollection): void {
  const fact = mind.network.recall(wanted, mind.chance);
  if (fact) mind.rack.post({ kind: 'seek', recollection: { fact, wanted, serves } }, URGENCY.high);
}

/** Looks for something like each operand of a fact. An operand that is missing may be made first. */
export function seek(mind: Mind, recollection: Recollection): void {
  const { fact, wanted, serves } = recollection;
  const left = findLike(mind, fact.left);
  const right = findLike(mind, fact.right, left);

  if (left && right) {
    const urgency = promise(mind, left, fact.op, right, wanted);
    if (urgency > 0) mind.rack.post({ kind: 'build', left, op: fact.op, right, recollection }, urgency);
  }
  const hasLeft = left?.value === fact.left;
  const hasRight = right?.value === fact.right;
  if (!serves && fact.op === '*' && hasLeft !== hasRight && mind.workspace.free.length > 2) {
    const missing = hasLeft ? fact.right : fact.left;
    const urgency = URGENCY.high * likeness(fact.result, wanted) * mind.novelty('build', fact.result);
    mind.rack.post({ kind: 'recall', wanted: missing, serves: recollection }, urgency);
  }
}

function findLike(mind: Mind, model: number, taken?: Block): Block | undefined {
  return mind.chance.pick(mind.workspace.free, (block) => (block === taken ? 0 : likeness(block.value, model) ** 3));
}

/** Puts two blocks together for no better reason than that they catch the eye. */
export function pair(mind: Mind): void {
  const { chance, network, workspace } = mind;
  const appeal = (block: Block) => attraction(block, mind.now) + network.salience(block.value);
  const first = chance.pick(workspace.free, appeal);
  const second = chance.pick(workspace.free, (block) => (block === first ? 0 : appeal(block)));
  if (!first || !second) return;

  const [left, right] = first.value >= second.value ? [first, second] : [second, first];
  const op = chance.pick(OPERATORS, (each) => inclination(left.value, each, right.value, workspace.goal.value));
  if (!op) return;
  const urgency = promise(mind, left, op, right, workspace.goal.value);
  if (urgency > 0 || chance.happens(mind.temperature / 2)) {
    mind.rack.post({ kind: 'build', left, op, right }, urgency + URGENCY.low);
  }
}

const OPERATORS: readonly Operator[] = ['+', '-', '*', '/'];

/** A large goal calls for products, a small one for differences. Long multiplication calls for paper. */
function inclination(large: number, op: Operator, small: number, goal: number): number {
  switch (op) {
    case '+':
      return large < goal ? 2 : 0.2;
    case '-':
      return large === small ? 0 : large > goal ? 3 : 1;
    case '*':
      return small === 1 || large * small > 3 * goal ? 0 : small <= 12 ? 3 : 0.5;
    case '/':
      return small > 1 && large % small === 0 ? 1 : 0;
  }
}

/** How urgent it is to build a block, given how like the number wanted it would be. */
function promise(mind: Mind, left: Block, op: Operator, right: Block, wanted: number): number {
  const value = calculate(left.value, op, right.value);
  if (value === 0 || value === left.value || value === right.value) return 0;
  if (value === mind.workspace.goal.value) return 2 * URGENCY.certain;
  return mind.chance.happens(mind.novelty('build', value)) ? 2 * URGENCY.high * likeness(value, wanted) : 0;
}
