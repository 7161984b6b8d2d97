import type { RaceView, RoundView } from '@dcdl/protocol';

/** A round that is played on a board, of any kind or of the one named. */
export type BoardView<Kind = string> = Extract<Exclude<RoundView, RaceView>, { kind: Kind }>;
