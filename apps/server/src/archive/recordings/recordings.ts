import type { AirLogEntry, KeyInfo } from '@dcdl/protocol';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { GameStore } from '../../games/game-store.js';
import { Refused } from '../../http/refused.js';
import { JobThread } from '../../runtime/job-thread.js';
import { ArchiveDatabase } from '../archive-database.js';
import { sql } from '../sql.js';
import type { RecordingJobs } from './recordings.worker.js';
import { secrecyOf, type Secret } from './secrecy.js';

/** All that was recorded of a game. Its log stays JSON, for another thread to read. */
export interface Recording {
  log: string;
  airLog: AirLogEntry[];
}

/** Reads logs in the archive's turn, so that live games go first. */
@Injectable()
export class Recordings implements OnModuleDestroy {
  /** Replaying a game takes much of a frame, so another thread does it. */
  private readonly thread = new JobThread<RecordingJobs>('recordings');

  constructor(
    private readonly database: ArchiveDatabase,
    private readonly store: GameStore,
  ) {}

  log(id: string): Promise<string> {
    return this.database.inTurn(() => this.store.logAsJson(id));
  }

  airLog(id: string): Promise<AirLogEntry[]> {
    return this.database.inTurn(() => this.store.airLog(id));
  }

  async whole(id: string): Promise<Recording> {
    return { log: await this.log(id), airLog: await this.airLog(id) };
  }

  /** The operator's view, as JSON. */
  async view(id: string): Promise<string> {
    return this.thread.run('view', await this.log(id));
  }

  /** All that program showed, as JSON. */
  async pictures(id: string): Promise<string> {
    return this.thread.run('pictures', await this.whole(id));
  }

  /**
   * Refuses a key that may not know this secret of a game yet. Whatever sends events, or is made from them, asks here
   * first, with the very log that it will use: an undo may reopen the game between two readings.
   */
  async admit(holder: KeyInfo, secret: Secret, log: string): Promise<void> {
    const game = await this.thread.run('standing', log);
    const episodeToCome =
      game.episodeId &&
      (await this.database.row(sql`SELECT id FROM episodes WHERE id = ${game.episodeId}::uuid AND status <> 'played'`));
    const refusal = secrecyOf(secret, holder, game, Boolean(episodeToCome));
    if (refusal) throw Refused.by(409, refusal);
  }

  onModuleDestroy(): Promise<void> {
    return this.thread.close();
  }
}
