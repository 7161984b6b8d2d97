import type { Step } from './arithmetic.js';

export type Idea =
  | { readonly kind: 'read'; readonly target: number; readonly tiles: readonly number[] }
  /** A fact known by heart came to mind for the number `wanted`. */
  | { readonly kind: 'recall'; readonly wanted: number; readonly fact: Step }
  | { readonly kind: 'build'; readonly step: Step; readonly hunch: boolean }
  /** `plan` makes a goal from a block and from `wanted`, the new secondary target. */
  | { readonly kind: 'aim'; readonly plan: Step; readonly wanted: number }
  | { readonly kind: 'drop-block'; readonly value: number }
  | { readonly kind: 'drop-goal'; readonly value: number }
  | { readonly kind: 'solved'; readonly result: number; readonly steps: readonly Step[] }
  | { readonly kind: 'stop'; readonly result: number; readonly steps: readonly Step[] };

/** An idea, with the number of codelets run so far and the temperature, from 0 to 100. */
export type Thought = Idea & { readonly at: number; readonly temperature: number };
