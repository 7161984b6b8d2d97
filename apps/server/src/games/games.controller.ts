import { setImmediate } from 'node:timers/promises';
import { AirLogEntry, GameView, LogEntry, Replay } from '@dcdl/protocol';
import { isOver, refuse, replay, replayPictures, viewGame } from '@dcdl/rules';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Refused } from '../http/refused.js';
import { Route } from '../http/route.js';
import { GameStore } from './game-store.js';

const STILL_SECRET = refuse(
  'game-in-progress',
  'le journal d’une partie contient sa graine, secrète jusqu’à la fin',
  'a game’s log holds its seed, which is secret until the game ends',
);

@Controller()
export class GamesController {
  constructor(private readonly store: GameStore) {}

  @Route({
    method: 'GET',
    path: '/api/games/:id',
    summary: 'The operator’s view of a game',
    roles: [],
    response: GameView,
  })
  async view(@Param('id') id: string): Promise<GameView> {
    return viewGame(await this.store.load(id), 'operator');
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/log',
    summary: 'Every event of a game that has ended',
    roles: ['archive'],
    response: z.array(LogEntry),
  })
  async log(@Param('id') id: string): Promise<LogEntry[]> {
    const log = await this.store.log(id);
    const { state } = replay(log);
    // Not even the operator may know the draws to come.
    if (!isOver(state) && state.setup.origin !== 'rehearsal') throw Refused.by(409, STILL_SECRET);
    return log;
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/air-log',
    summary: 'What the operator did to the output during a game',
    roles: ['archive'],
    response: z.array(AirLogEntry),
  })
  airLog(@Param('id') id: string): Promise<AirLogEntry[]> {
    return this.store.airLog(id);
  }

  @Route({
    method: 'GET',
    path: '/api/games/:id/replay',
    summary: 'Every picture that program showed during a game',
    roles: ['archive'],
    response: Replay,
  })
  async replay(@Param('id') id: string): Promise<Replay> {
    // Each step takes a few milliseconds, so a live game's commands get a turn between them.
    const log = await setImmediate(await this.store.log(id));
    const airLog = await setImmediate(await this.store.airLog(id));
    return setImmediate(replayPictures(log, airLog));
  }
}
