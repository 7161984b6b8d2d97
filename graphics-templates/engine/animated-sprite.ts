import { between, sameBox, type Box } from './box.js';
import type { Booking } from './cue-sheet.js';
import { ENTRANCES, EXIT, exitPose } from './entrances.js';
import type { Sprite, Sound } from './sprite.js';
import { SpriteElement } from './sprite-element.js';
import { Track } from './track.js';

const MOVE = { duration: 450, ease: 'power3.inOut' };

export interface Cue {
  sound: Sound;
  at: number;
}

/** When a change happens, and when each of its beats begins. Without it, the change has already settled. */
export interface Timing {
  at: number;
  startOf(beat: number): number;
}

/** A sprite through time: its element, and the tracks that bring it in, move it and take it out. */
export class AnimatedSprite {
  private drawn: SpriteElement | undefined;
  private presence = new Track(1);
  private gone = new Track(0);
  private move = new Track(1);
  private dial = new Track(0);
  private origin: Box;
  /** What was last drawn, if it was then at rest, and from when that drawing holds. */
  private resting: { sprite: Sprite; from: number } | undefined;

  constructor(
    public sprite: Sprite,
    timing: Timing | null,
  ) {
    const { entrance, beat } = sprite;

    this.origin = typeof entrance === 'string' ? sprite.box : entrance;
    this.turnDial(sprite.dial?.from ?? sprite.dial?.value ?? 0, timing);
    if (!timing) return;
    this.presence = new Track(0, 1, { ...this.movement, start: timing.startOf(beat) });
    if (typeof entrance !== 'string') this.move = this.presence;
  }

  get leaving(): boolean {
    return this.gone.to === 1;
  }

  get settledAt(): number {
    return this.leaving ? this.gone.end : this.stillFrom;
  }

  /** What it has yet to begin after `now`. */
  bookings(now: number): (Booking & { sound?: Sound })[] {
    if (this.leaving || this.stillFrom < now) return [];
    const { beat, sound, dial } = this.sprite;
    const turn = dial ? [{ beat: dial.beat, sound: dial.sound, start: this.dial.start }] : [];
    return [{ beat, sound, start: this.presence.start }, ...turn].filter(({ start }) => start >= now);
  }

  dialChanges({ dial }: Sprite): boolean {
    return dial !== undefined && (dial.value !== this.dial.to || dial.subject !== this.sprite.dial?.subject);
  }

  /** Carries on from wherever it is, towards the same sprite in a new picture. */
  become(sprite: Sprite, timing: Timing): void {
    const { at } = timing;
    const [before, turns] = [this.sprite, this.dialChanges(sprite)];
    this.sprite = sprite;
    if (this.leaving) this.gone = new Track(this.gone.at(at), 0, { ...EXIT, start: at });
    if (!sameBox(before.box, sprite.box) && (this.move !== this.presence || at > this.presence.start)) {
      this.origin = between(this.origin, before.box, this.move.at(at));
      this.move = new Track(0, 1, { ...MOVE, start: at });
    }
    const afresh = sprite.dial?.subject !== before.dial?.subject;
    if (turns) this.turnDial(afresh ? (sprite.dial?.from ?? 0) : this.dial.at(at), timing);
  }

  leave(at: number): void {
    if (this.leaving) return;
    const start = at + (this.sprite.ground ? EXIT.groundDelay : 0);
    this.gone = at <= this.presence.start ? new Track(1) : new Track(0, 1, { ...EXIT, start });
    // Whoever reads the page must not take it for the sprite that replaces it.
    this.sprite = { ...this.sprite, data: { graphic: this.sprite.data?.['graphic'] ?? '' } };
  }

  /** Draws it as it is at `now`. Returns the next instant at which it moves, or Infinity. */
  seek(now: number, canvas: HTMLElement): number {
    const { sprite, resting } = this;
    if (resting?.sprite === sprite && now >= resting.from) return Infinity;
    const from = this.stillFrom;
    this.resting = now >= from && !sprite.tick ? { sprite, from } : undefined;

    const [presence, gone] = [this.presence.at(now), this.gone.at(now)];
    const tracks = gone === 1 ? [] : [this.presence, this.gone, this.move, this.dial];
    const next = Math.min(...tracks.map((track) => track.nextMove(now)));
    if (presence === 0 || gone === 1) {
      this.remove();
      return next;
    }
    const drawn = (this.drawn ??= new SpriteElement());
    drawn.draw(sprite, this.styleAt(now, presence, gone), this.dial.at(now));
    if (!drawn.element.parentNode) canvas.append(drawn.element);
    return sprite.tick?.(drawn.element, now) ? now : next;
  }

  remove(): void {
    this.drawn?.element.remove();
  }

  private get stillFrom(): number {
    return Math.max(this.presence.end, this.gone.end, this.move.end, this.dial.end);
  }

  private get movement() {
    const { entrance } = this.sprite;
    return ENTRANCES[typeof entrance === 'string' ? entrance : 'travel'];
  }

  private turnDial(from: number, timing: Timing | null): void {
    const { dial } = this.sprite;
    if (!dial) return;
    this.dial = timing
      ? new Track(from, dial.value, { ...dial, start: timing.startOf(dial.beat) })
      : new Track(dial.value);
  }

  private styleAt(now: number, presence: number, gone: number): Record<string, string> {
    const { box, zoom = 1, ground = false, layer = 0 } = this.sprite;
    const [w, h] = [box.w / zoom, box.h / zoom];
    const place = between(this.origin, box, this.move.at(now));
    const { x = 0, y = 0, scaleX = 1, scaleY = 1, opacity = 1 } = this.movement.pose(presence, place.w);
    const exit = exitPose(gone, ground);
    const shift = `${place.x + (place.w - w) / 2 + x}px,${place.y + (place.h - h) / 2 + y}px`;
    const scale = `${(place.w / w) * scaleX},${(place.h / h) * scaleY * (exit.scaleY ?? 1)}`;
    return {
      width: `${w}px`,
      height: `${h}px`,
      'z-index': String(layer),
      opacity: String(Math.min(1, opacity) * (exit.opacity ?? 1)),
      transform: `translate(${shift}) scale(${scale})`,
    };
  }
}
