import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Database } from '../database/database.js';
import { ServerTime } from '../runtime/server-time.js';
import { Settings } from '../runtime/settings.js';
import { Studios } from '../studios/studios.js';
import { StudioCues } from './studio-cues.js';

/** Only the active server is connected to any target. */
@Injectable()
export class Cues implements OnModuleDestroy {
  private readonly byStudio = new Map<string, StudioCues>();

  constructor(
    private readonly studios: Studios,
    private readonly database: Database,
    private readonly time: ServerTime,
    { shortLived }: Settings,
  ) {
    if (shortLived) return;
    database.onActive(async () => {
      for (const { id } of studios.list()) await this.of(id).open();
    });
    database.changed.subscribe(() => database.mode === 'active' || this.onModuleDestroy());
  }

  of(studio: string): StudioCues {
    const cues = this.byStudio.get(studio) ?? new StudioCues(this.studios.get(studio), this.database, this.time);
    this.byStudio.set(studio, cues);
    return cues;
  }

  onModuleDestroy(): void {
    for (const cues of this.byStudio.values()) cues.close();
  }
}
