import { z } from 'zod';
import { Picture } from '../air.js';
import { SurfaceState } from '../floor.js';
import { Draft, DraftJudgement, Envelope, Insights, Outcome, ShowSettings, Studio, StudioView } from '../studio.js';
import type { Routes } from './route.js';

/** Beside the operator. Each may do by a button only what it may do from its screen. */
const PLAYERS = ['judge', 'podium-a', 'podium-b'] as const;

export const STUDIO_ROUTES = {
  'GET /api/studios': { summary: 'The studios', roles: [], response: z.array(Studio) },
  'POST /api/studios': {
    summary: 'Makes a studio, with an output of its own',
    roles: [],
    body: Studio,
    response: Studio,
  },
  'GET /api/studios/:studio': {
    summary: 'A studio and its game, as the key’s role may see them',
    roles: [...PLAYERS, 'host', 'graphics'],
    response: StudioView,
  },
  'PUT /api/studios/:studio/settings': {
    summary: 'Sets the pace of a studio’s games, or the length of its slot',
    roles: [],
    body: ShowSettings.partial(),
    response: ShowSettings,
  },
  'GET /api/studios/:studio/program': { summary: 'What is on air', roles: 'public', response: Picture },
  'GET /api/studios/:studio/vmix': {
    summary: 'What is on air, as one row of text for a vMix data source',
    roles: 'public',
    response: z.array(z.record(z.string(), z.string())),
  },
  'POST /api/studios/:studio/commands': {
    summary: 'Sends a command',
    roles: PLAYERS,
    body: Envelope,
    response: Outcome,
  },
  'POST /api/studios/:studio/drafts': {
    summary: 'Judges text that is still being typed; records nothing',
    roles: ['judge'],
    body: Draft,
    response: DraftJudgement,
  },
  'GET /api/studios/:studio/insights': {
    summary: 'Every solution or word of the draw in play, and the nearest results',
    roles: ['judge'],
    response: Insights,
  },
  'POST /api/studios/:studio/actions/:action': {
    summary: 'Presses a control surface’s button',
    roles: PLAYERS,
    response: Outcome,
  },
  'GET /api/studios/:studio/state': {
    summary: 'The scores, the clock and the next action, for a control surface’s buttons',
    roles: ['judge', 'host'],
    response: SurfaceState,
  },
} satisfies Routes;
