/** Seeded randomness (Mulberry32): the same seed gives the same choices on every platform. */
export class Chance {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed ^ 0x9e3779b9, 0x85ebca6b);
  }

  /** From 0 up to 1. */
  next(): number {
    this.state = (this.state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(this.state ^ (this.state >>> 15), this.state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  }

  happens(probability: number): boolean {
    return this.next() < probability;
  }

  /** One item, with odds in proportion to its weight; none when nothing weighs anything. */
  pick<Item>(items: readonly Item[], weigh: (item: Item) => number): Item | undefined {
    // One pass and one draw: the draw is rescaled after each item, so that it stays uniform.
    let draw = this.next();
    let total = 0;
    let chosen: Item | undefined;
    for (const item of items) {
      const weight = weigh(item);
      if (weight <= 0) continue;
      total += weight;
      const share = weight / total;
      if (draw < share || share === 1) {
        chosen = item;
        draw /= share;
      } else draw = (draw - share) / (1 - share);
    }
    return chosen;
  }
}
