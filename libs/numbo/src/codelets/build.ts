import type { Operator } from '../arithmetic.js';
import type { Mind } from '../mind.js';
import { URGENCY, type Recollection } from '../rack.js';
import { attraction, type Block } from '../workspace.js';

/** Takes in one tile. */
export function read(mind: Mind, tile: number): void {
  const block = { value: tile, born: mind.now };
  mind.workspace.free.push(block);
  mind.consider(block);
  mind.refresh([block]);
}

export function build(mind: Mind, left: Block, op: Operator, right: Block, recollection?: Recollection): void {
  const block = mind.workspace.build(left, op, right, mind.now);
  if (mind.trace) {
    if (recollection?.serves) noteRecollection(mind, recollection.serves, block);
    if (recollection) noteRecollection(mind, recollection, block);
    const step = { left: left.value, op, right: right.value, result: block.value };
    mind.note({ kind: 'build', step, hunch: !recollection });
  }
  mind.rememberAttempt('build', block.value);
  mind.consider(block);
  mind.refresh([block]);
  if (recollection?.serves) mind.rack.post({ kind: 'seek', recollection: recollection.serves }, URGENCY.certain);
}

/** A fact is worth telling when it led to something other than itself. */
function noteRecollection(mind: Mind, { fact: { left, op, right, result }, wanted }: Recollection, built: Block): void {
  if (result !== built.value) mind.note({ kind: 'recall', wanted, fact: { left, op, right, result } });
}

/** The only way back: the hotter it is, the likelier that a weak block or the secondary target is given up. */
export function tearDown(mind: Mind): void {
  const { chance, workspace } = mind;
  if (!chance.happens(mind.temperature)) return;

  const weakest = chance.pick(workspace.free, (block) => (block.parts ? 1 / attraction(block, mind.now) : 0));
  if (weakest && (!workspace.goal.origin || chance.happens(0.7))) {
    mind.note({ kind: 'drop-block', value: weakest.value });
    mind.refresh(workspace.tearDown(weakest));
  } else if (workspace.goal.origin) {
    // Out of patience with one secondary target, it may well give up those that it served.
    do {
      mind.note({ kind: 'drop-goal', value: workspace.goal.value });
      workspace.abandonGoal();
    } while (workspace.goal.value !== mind.target && chance.happens(0.5));
    mind.refresh(workspace.free, true);
  }
}
