import { AirLogEntry, GameView, LogEntry, Replay } from '@dcdl/protocol';
import { refuse } from '@dcdl/rules';
import { Controller, Param, type OnModuleDestroy } from '@nestjs/common';
import { z } from 'zod';
import { jsonFile } from '../../http/json-file.js';
import { Refused } from '../../http/refused.js';
import { Route } from '../../http/route.js';
import { JobThread } from '../../runtime/job-thread.js';
import { Recordings } from './recordings.js';
import type { RecordingJobs } from './recordings.worker.js';

const STILL_SECRET = refuse(
  'game-in-progress',
  'le journal d’une partie contient sa graine, secrète jusqu’à la fin',
  'a game’s log holds its seed, which is secret until the game ends',
);

/** A game as its log tells it. Replaying one takes much of a frame, so another thread does it. */
@Controller()
export class RecordingsController implements OnModuleDestroy {
  private readonly thread = new JobThread<RecordingJobs>('recordings');

  constructor(private readonly recordings: Recordings) {}

  @Route({
    method: 'GET',
    path: '/api/games/:id',
    summary: 'The operator’s view of a game',
    roles: [],
    response: GameView,
  })
  async view(@Param('id') id: string) {
    return jsonFile(await this.thread.run('view', await this.recordings.log(id)));
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/log',
    summary: 'Every event of a game that has ended',
    roles: ['archive'],
    response: z.array(LogEntry),
  })
  async log(@Param('id') id: string) {
    const log = await this.recordings.log(id);
    if (await this.thread.run('isSecret', log)) throw Refused.by(409, STILL_SECRET);
    return jsonFile(log);
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/air-log',
    summary: 'What the operator did to the output during a game',
    roles: ['archive'],
    response: z.array(AirLogEntry),
  })
  airLog(@Param('id') id: string): Promise<AirLogEntry[]> {
    return this.recordings.airLog(id);
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/replay',
    summary: 'Every picture that program showed during a game',
    roles: ['archive'],
    response: Replay,
  })
  async replay(@Param('id') id: string) {
    return jsonFile(await this.thread.run('pictures', await this.recordings.whole(id)));
  }

  onModuleDestroy(): Promise<void> {
    return this.thread.close();
  }
}
