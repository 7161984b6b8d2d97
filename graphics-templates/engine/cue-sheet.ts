const LONGEST_PAUSE = 650;

/** Something that an earlier picture set to begin at `start`. */
export interface Booking {
  beat: number;
  start: number;
}

/**
 * When each of a change's beats begins: the first at `start`, the others in order, with no long pause where the beats
 * between them have nothing to show. Nothing goes ahead of an earlier beat that is still waiting for its turn.
 */
export function cueSheet(beats: number[], start: number, waiting: Booking[]): (beat: number) => number {
  const starts = new Map<number, number>();
  let last: Booking | undefined;
  for (const beat of [...new Set(beats)].sort((a, b) => a - b)) {
    const after = (earlier: Booking) => earlier.start + Math.min(beat - earlier.beat, LONGEST_PAUSE);
    const ahead = waiting.filter((booking) => booking.beat < beat);
    last = { beat, start: Math.max(last ? after(last) : start, ...ahead.map(after)) };
    starts.set(beat, last.start);
  }
  return (beat) => starts.get(beat) ?? start;
}
