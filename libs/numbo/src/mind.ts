import { Chance } from './chance.js';
import { Network } from './network.js';
import { Rack, URGENCY, type Codelet } from './rack.js';
import type { Idea, Thought } from './thought.js';
import { Workspace, type Block } from './workspace.js';

/** Codelets without a change in working memory after which things look as poor as they can. */
const PATIENCE = 16;
/** How many of its attempts it remembers. The oldest is forgotten, and may be tried again. */
const MEMORY = 40;

/** To build a number, or to take it as a secondary target. */
type Attempt = 'build' | 'aim';

/** All that one run's codelets share. */
export class Mind {
  readonly network = new Network();
  readonly rack = new Rack();
  readonly workspace: Workspace;
  readonly chance: Chance;
  /** Codelets run so far. */
  now = 0;
  /** From 0 to 1. */
  temperature = 0;
  nearest: Block;
  private changedAt = 0;
  private readonly attempts: number[] = [];

  constructor(
    readonly target: number,
    firstTile: number,
    seed: number,
    readonly trace?: Thought[],
  ) {
    this.workspace = new Workspace(target);
    this.chance = new Chance(seed);
    this.nearest = { value: firstTile, born: 0 };
  }

  /** Before each codelet. The temperature rises as free blocks run out, as promising codelets do, and while nothing moves. */
  tick(): void {
    this.now++;
    const scarcity = [1, 0.7, 0.25, 0.1][this.workspace.free.length] ?? 0;
    const boredom = (this.now - this.changedAt) / PATIENCE;
    const hope = Math.min(1, this.rack.urgency / URGENCY.certain);
    this.temperature = Math.min(1, (scarcity + boredom) * (1 - 0.8 * hope));
  }

  note(idea: Idea): void {
    this.trace?.push({ ...idea, at: this.now, temperature: Math.round(100 * this.temperature) });
  }

  /** Keeps a calculation in mind if it is the nearest so far. */
  consider(block: Block | undefined): void {
    if (block && Math.abs(block.value - this.target) < Math.abs(this.nearest.value - this.target)) this.nearest = block;
  }

  /** From 1 down: an attempt on the present goal loses its appeal each time that it is made. */
  novelty(kind: Attempt, value: number): number {
    const key = this.attemptKey(kind, value);
    return 1 / this.attempts.reduce((weariness, attempt) => (attempt === key ? weariness + 3 : weariness), 1);
  }

  rememberAttempt(kind: Attempt, value: number): void {
    if (this.attempts.push(this.attemptKey(kind, value)) > MEMORY) this.attempts.shift();
  }

  /** After a change in working memory: activation spreads anew, and the blocks given are to be looked at. */
  refresh(toCompare: readonly Block[], goalChanged = false): void {
    const { network, rack, workspace } = this;
    this.changedAt = this.now;
    network.fade();
    for (const { value } of workspace.free) network.excite(value);
    rack.keep((codelet) => codelet.kind === 'read' || (!goalChanged && this.stillApplies(codelet)));
    for (const block of toCompare) {
      const catchesTheEye = block.value === workspace.goal.value;
      rack.post({ kind: 'compare', block }, catchesTheEye ? 5 * URGENCY.certain : URGENCY.high * (block.parts ? 3 : 1));
    }
    rack.post({ kind: 'recall', wanted: workspace.goal.value }, URGENCY.high);
  }

  private stillApplies(codelet: Codelet): boolean {
    const { workspace } = this;
    if (codelet.kind === 'build') return workspace.isFree(codelet.left) && workspace.isFree(codelet.right);
    if (codelet.kind === 'split') return workspace.isFree(codelet.split.block);
    if (codelet.kind === 'compare') return workspace.isFree(codelet.block);
    return codelet.kind === 'seek';
  }

  private attemptKey(kind: Attempt, value: number): number {
    return (Math.imul(this.workspace.goal.value, 40_009) + (kind === 'build' ? value : -value)) & 0x3fffffff;
  }
}
