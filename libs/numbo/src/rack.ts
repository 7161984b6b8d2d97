import type { Operator } from './arithmetic.js';
import type { Chance } from './chance.js';
import type { Fact } from './knowledge.js';
import type { Block, Split } from './workspace.js';

export const URGENCY = { certain: 600, high: 150, fair: 40, low: 10, idle: 1 } as const;

/** A fact that came to mind for a number, and the recollection that it serves in turn. */
export interface Recollection {
  readonly fact: Fact;
  readonly wanted: number;
  readonly serves?: Recollection | undefined;
}

export type Codelet =
  | { readonly kind: 'read'; readonly tile: number }
  | { readonly kind: 'compare'; readonly block: Block }
  | { readonly kind: 'recall'; readonly wanted: number; readonly serves?: Recollection }
  | { readonly kind: 'seek'; readonly recollection: Recollection }
  | { readonly kind: 'pair' }
  | { readonly kind: 'build'; left: Block; op: Operator; right: Block; recollection?: Recollection }
  | { readonly kind: 'split'; readonly split: Split }
  | { readonly kind: 'tear-down' };

const CAPACITY = 24;

/** The codelets that wait to run. Any may be next; the urgent ones are only likelier. */
export class Rack {
  private waiting: { codelet: Codelet; urgency: number }[] = [];

  get urgency(): number {
    return this.waiting.reduce((sum, { urgency }) => sum + urgency, 0);
  }

  /** A full rack forgets its oldest codelet. */
  post(codelet: Codelet, urgency: number): void {
    if (this.waiting.length === CAPACITY) this.waiting.shift();
    this.waiting.push({ codelet, urgency });
  }

  /** Heat evens out the odds, so that unlikely ideas get their turn. */
  draw(chance: Chance, temperature: number): Codelet | undefined {
    const entry = chance.pick(this.waiting, ({ urgency }) => urgency + temperature * URGENCY.low);
    if (entry) this.waiting.splice(this.waiting.indexOf(entry), 1);
    return entry?.codelet;
  }

  keep(isCurrent: (codelet: Codelet) => boolean): void {
    this.waiting = this.waiting.filter(({ codelet }) => isCurrent(codelet));
  }
}
