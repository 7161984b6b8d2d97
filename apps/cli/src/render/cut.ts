import type { Picture, Replay } from '@dcdl/protocol';

/** The last picture stays at least this long, so that it can be read. */
const HOLD_MS = 5000;
const EXIT_MS = 1000;
const MAX_HOURS = 6;

export interface Span {
  fps: number;
  round?: number;
  /** Both in seconds; `from` counts from the start of the game or the round. */
  from?: number;
  seconds?: number;
}

/** What to render. Frame `n` is the instant `startsAt + n / fps`, on the clock of the recording. */
export interface Cut {
  pictures: Picture[];
  startsAt: number;
  frames: number;
  fps: number;
}

/** A game or a round at the pace at which it was played, from an empty frame to an empty frame. */
export function cutOf(replay: Replay, { fps, round, from = 0, seconds = Infinity }: Span): Cut {
  const chosen = replay.flatMap((entry, index) => (round === undefined || entry.round === round ? index : []));
  const afterLast = (chosen.at(-1) ?? -1) + 1;
  const pictures = replay.slice(chosen[0], afterLast).map(({ picture }) => picture);
  const [first, last] = [pictures[0], pictures.at(-1)];
  if (!first || !last) throw new Error(nothingIn(replay, round));

  const exitsAt = Math.max(last.at + HOLD_MS, replay[afterLast]?.picture.at ?? 0);
  const length = (exitsAt + EXIT_MS - first.at) / 1000;
  if (from >= length) throw new Error(`--from ${from} is past the end, which comes at ${length.toFixed(1)} seconds.`);
  const kept = Math.min(seconds, length - from);
  if (kept > MAX_HOURS * 3600) {
    throw new Error(`That would last more than ${MAX_HOURS} hours. Choose a part with --round, --from or --seconds.`);
  }
  return {
    pictures: [...pictures, { ...last, at: exitsAt, graphics: [] }],
    startsAt: first.at + from * 1000,
    frames: Math.max(1, Math.round(kept * fps)),
    fps,
  };
}

function nothingIn(replay: Replay, round: number | undefined): string {
  const lastRound = replay.reduce((highest, entry) => Math.max(highest, entry.round ?? 0), 0);
  if (round === undefined || lastRound === 0) return 'No round of this game went on air.';
  return `Round ${round} of this game never went on air; the last that did is round ${lastRound}.`;
}
