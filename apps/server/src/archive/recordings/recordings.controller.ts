import { AirLogEntry, GameView, LogEntry, Replay, type KeyInfo } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { jsonFile } from '../../http/json-file.js';
import { Holder, Route } from '../../http/route.js';
import { Recordings } from './recordings.js';

/** A game as its log tells it. */
@Controller()
export class RecordingsController {
  constructor(private readonly recordings: Recordings) {}

  @Route({
    method: 'GET',
    path: '/api/games/:id',
    summary: 'The operator’s view of a game',
    roles: [],
    response: GameView,
  })
  async view(@Param('id') id: string) {
    return jsonFile(await this.recordings.view(id));
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/log',
    summary: 'Every event of a game that has ended',
    roles: ['archive'],
    response: z.array(LogEntry),
  })
  async log(@Param('id') id: string, @Holder() holder: KeyInfo) {
    const log = await this.recordings.log(id);
    await this.recordings.admit(holder, 'seed', log);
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
    return jsonFile(await this.recordings.pictures(id));
  }
}
