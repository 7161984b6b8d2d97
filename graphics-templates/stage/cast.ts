import { Actor, type Cue, type Timing } from './actor.js';
import { overlaps } from './box.js';
import { cueSheet } from './cue-sheet.js';
import { EXIT } from './entrances.js';
import type { Piece } from './piece.js';

/**
 * Every piece that is on stage or on its way out. An output that shows one graphic alone still times them all, so that
 * layered outputs move as one.
 */
export class Cast {
  private readonly actors = new Map<string, Actor>();
  private shown: Actor[] = [];

  constructor(
    private readonly canvas: HTMLElement,
    private readonly isShown: (piece: Piece) => boolean,
  ) {}

  /** Forgets the past, and stands these pieces in their places. */
  settle(pieces: Piece[]): void {
    for (const actor of this.actors.values()) actor.remove();
    this.actors.clear();
    for (const piece of pieces) this.actors.set(piece.key, new Actor(piece, null));
    this.listShown();
  }

  /** Plans the way from what is on stage at `at` to these pieces. */
  change(pieces: Piece[], at: number): void {
    const wanted = new Set(pieces.map(({ key }) => key));
    for (const [key, actor] of this.actors) {
      if (!wanted.has(key)) actor.leave(at);
      if (!actor.leaving || actor.settledAt > at) continue;
      actor.remove();
      this.actors.delete(key);
    }
    const timing = this.timing(pieces, at);
    for (const piece of pieces) {
      const actor = this.actors.get(piece.key);
      if (actor) actor.become(piece, timing);
      else this.actors.set(piece.key, new Actor(piece, timing));
    }
    this.listShown();
  }

  seek(now: number): number | null {
    let next = Infinity;
    for (const actor of this.shown) next = Math.min(next, actor.seek(now, this.canvas));
    return next === Infinity ? null : next;
  }

  settledAt(): number {
    return Math.max(...this.shown.map((actor) => actor.settledAt));
  }

  /** The sounds that go with movements, from `now` on. */
  cues(now: number): Cue[] {
    const bookings = this.shown.flatMap((actor) => actor.bookings(now));
    return bookings.flatMap(({ sound, start }) => (sound ? [{ sound, at: start }] : []));
  }

  private listShown(): void {
    this.shown = [...this.actors.values()].filter((actor) => this.isShown(actor.piece));
  }

  private timing(pieces: Piece[], at: number): Timing {
    const actors = [...this.actors.values()];
    const entering = pieces.filter(({ key }) => !this.actors.has(key));
    const turning = pieces.filter(
      (piece) => this.actors.get(piece.key)?.dialChanges(piece) ?? piece.dial?.from !== undefined,
    );
    const beats = [...entering.map(({ beat }) => beat), ...turning.flatMap(({ dial }) => dial?.beat ?? [])];
    const inTheWay = actors.filter(
      ({ leaving, piece }) => leaving && entering.some(({ box }) => overlaps(box, piece.box)),
    );
    const start = Math.max(at, ...inTheWay.map((actor) => actor.settledAt - EXIT.duration / 4));
    const waiting = actors.flatMap((actor) => actor.bookings(at));
    return { at, startOf: cueSheet(beats, start, waiting) };
  }
}
