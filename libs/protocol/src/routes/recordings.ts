import { z } from 'zod';
import { AirLogEntry, Replay } from '../air.js';
import { LogEntry } from '../events.js';
import { GameView } from '../game-view.js';
import type { Routes } from './route.js';

export const RECORDING_ROUTES = {
  'GET /api/games/:id': { summary: 'The operator’s view of a game', roles: [], response: GameView },
  'GET /api/games/:id/log': {
    summary: 'Every event of a game that has ended',
    roles: ['archive'],
    response: z.array(LogEntry),
  },
  'GET /api/games/:id/air-log': {
    summary: 'What the operator did to the output during a game',
    roles: ['archive'],
    response: z.array(AirLogEntry),
  },
  'GET /api/games/:id/replay': {
    summary: 'Every picture that program showed during a game',
    roles: ['archive'],
    response: Replay,
  },
} satisfies Routes;
