import { z } from 'zod';
import { HomeMove, HomeOptions, HomeView, NewHomeGame } from '../home.js';
import type { Routes } from './route.js';

export const HOME_ROUTES = {
  'POST /api/home/games': {
    summary: 'Starts a home game or a practice round, and gives its token',
    roles: 'public',
    onPublicPort: true,
    body: HomeOptions,
    response: NewHomeGame,
  },
  'GET /api/home/games/:id': {
    summary: 'A home game, for the bearer of its token; with `after`, waits up to 10 s for a later revision',
    roles: 'public',
    onPublicPort: true,
    query: z.object({ after: z.coerce.number().int().min(0).optional() }),
    response: HomeView,
  },
  'POST /api/home/games/:id/moves': {
    summary: 'Makes a move in a home game, for the bearer of its token',
    roles: 'public',
    onPublicPort: true,
    body: HomeMove,
    response: HomeView,
  },
} satisfies Routes;
