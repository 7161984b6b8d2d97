import type { Connection } from '@dcdl/client';
import type { Command, GameView, Seat } from '@dcdl/protocol';

/** What each part of a podium works with. */
export interface Podium {
  game: GameView;
  seat: Seat;
  connection: Connection;
  /** Sends a command, unless the last is still on its way, and tells whether it was taken. */
  play: (command: Command) => Promise<boolean>;
}
