import type { Amendment, GameSetup, LogEntry } from '@dcdl/protocol';
import type { GameState } from '../state.js';

export const amended = (setup: GameSetup, { playedAt, season, contestants }: Amendment): GameSetup => ({
  ...setup,
  playedAt: playedAt ?? setup.playedAt,
  season: season ?? setup.season,
  contestants: { ...setup.contestants, ...contestants },
});

/** The setup under which the archive files a game. */
export const filedSetup = ({ setup, amendments }: GameState): GameSetup => amendments.reduce(amended, setup);

/** A log without what the archive added, which never went on air. */
export const asPlayed = (log: readonly LogEntry[]): LogEntry[] =>
  log.filter(({ events }) => events[0]?.type !== 'amended');
