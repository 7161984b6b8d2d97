import { calculate, roundness, type Operator, type Step } from './arithmetic.js';

/** A tile, or a result built from two other blocks. */
export interface Block {
  readonly value: number;
  readonly parts?: { readonly left: Block; readonly op: Operator; readonly right: Block };
  /** When it appeared, in codelets run. Its attraction fades from then on. */
  readonly born: number;
}

/** How a block and a number still to find would make a goal: `block op wanted`, or the other way round. */
export interface Split {
  readonly block: Block;
  readonly op: Operator;
  readonly blockFirst: boolean;
  readonly wanted: number;
}

/** The target, or a secondary target that a split of its parent leaves. */
export interface Goal {
  readonly value: number;
  readonly origin?: { readonly parent: Goal; readonly split: Split };
}

/** Working memory: the blocks that are free, and the goal being pursued with those that it serves. */
export class Workspace {
  free: Block[] = [];
  goal: Goal;

  constructor(target: number) {
    this.goal = { value: target };
  }

  isFree(block: Block): boolean {
    return this.free.includes(block);
  }

  build(left: Block, op: Operator, right: Block, now: number): Block {
    const block = { value: calculate(left.value, op, right.value), parts: { left, op, right }, born: now };
    this.free = this.free.filter((each) => each !== left && each !== right);
    this.free.push(block);
    return block;
  }

  /** Takes a built block apart, down to its tiles, and returns them. */
  tearDown(block: Block): Block[] {
    const freed = tilesOf(block);
    this.free = [...this.free.filter((each) => each !== block), ...freed];
    return freed;
  }

  pursue(split: Split): void {
    this.free = this.free.filter((each) => each !== split.block);
    this.goal = { value: split.wanted, origin: { parent: this.goal, split } };
  }

  /** Gives up the secondary target, which frees the block that left it. */
  abandonGoal(): void {
    if (!this.goal.origin) return;
    this.free.push(this.goal.origin.split.block);
    this.goal = this.goal.origin.parent;
  }

  /** The whole calculation if `block` stood in for the goal; none when that breaks a rule. */
  completedWith(block: Block): Block | undefined {
    let whole = block;
    for (let origin = this.goal.origin; origin; origin = origin.parent.origin) {
      const { block: kept, op, blockFirst } = origin.split;
      const left = blockFirst ? kept : whole;
      const right = blockFirst ? whole : kept;
      whole = { value: calculate(left.value, op, right.value), parts: { left, op, right }, born: block.born };
      if (whole.value === 0) return undefined;
    }
    return whole;
  }
}

function tilesOf(block: Block): Block[] {
  return block.parts ? [...tilesOf(block.parts.left), ...tilesOf(block.parts.right)] : [block];
}

/** New and round blocks attract most. */
export function attraction(block: Block, now: number): number {
  const freshness = block.parts ? 2 / (1 + (now - block.born) / 8) : 1;
  return freshness * (1 + roundness(block.value));
}

/** The operations that make a block, in an order in which they can be demonstrated. */
export function stepsOf({ parts, value }: Block): Step[] {
  if (!parts) return [];
  const { left, op, right } = parts;
  return [...stepsOf(left), ...stepsOf(right), { left: left.value, op, right: right.value, result: value }];
}
