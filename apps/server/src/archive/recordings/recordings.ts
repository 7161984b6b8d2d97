import type { AirLogEntry } from '@dcdl/protocol';
import { Injectable } from '@nestjs/common';
import { GameStore } from '../../games/game-store.js';
import { ArchiveDatabase } from '../archive-database.js';

/** All that was recorded of a game. Its log stays JSON, for another thread to read. */
export interface Recording {
  log: string;
  airLog: AirLogEntry[];
}

/** Reads logs in the archive's turn, so that live games go first. */
@Injectable()
export class Recordings {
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
}
