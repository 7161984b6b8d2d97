import { z } from 'zod';
import { SheetType } from '../archive-queries.js';
import { typedText } from '../basics.js';
import {
  HallEnvelope,
  HallPlayer,
  HallResults,
  HallSummary,
  HallView,
  NewHall,
  PastResult,
  PlayerChange,
  PlayerSheet,
  SeasonStanding,
  TypedSheet,
} from '../hall.js';
import { LIMITS } from '../limits.js';
import { TABLE_MEDIA_TYPES, type Routes } from './route.js';

const READERS = ['archive', 'host', 'judge'] as const;
const produces = Object.values(TABLE_MEDIA_TYPES);

const Name = typedText(LIMITS.nameLength);
const type = z.enum(['json', ...SheetType.options]).default('json');

export const HALL_ROUTES = {
  'POST /api/halls': { summary: 'Opens a hall of players', roles: [], body: NewHall, response: HallView },
  'GET /api/halls/:id': { summary: 'A hall, as its organiser sees it', roles: [], response: HallView },
  'POST /api/halls/:id/commands': { summary: 'Runs a hall', roles: [], body: HallEnvelope, response: HallView },
  'GET /api/halls/:id/players': {
    summary: `The first ${LIMITS.playersListed} players by rank, of those whose name holds this`,
    roles: [],
    query: z.object({ name: Name.default('') }),
    response: z.array(HallPlayer),
  },
  'POST /api/halls/:id/players': {
    summary: 'Renames, approves, withdraws, removes or brings back players',
    roles: [],
    body: PlayerChange,
    response: HallView,
  },
  'GET /api/halls/:id/sheet': {
    summary: 'A player’s answers to the draws that are closed',
    roles: [],
    query: z.object({ name: Name }),
    response: PlayerSheet,
  },
  'PUT /api/halls/:id/sheet': {
    summary: 'Takes a paper sheet, and marks it',
    roles: [],
    body: TypedSheet,
    response: PlayerSheet,
  },
  'GET /api/archive/halls': { summary: 'The halls, newest first', roles: READERS, response: z.array(HallSummary) },
  'GET /api/archive/halls/:id': {
    summary: 'A hall’s ranking, with the points of each draw that was revealed',
    roles: READERS,
    query: z.object({ type }),
    response: HallResults,
    produces,
  },
  'GET /api/archive/hall-standings': {
    summary: 'A season’s standings in duplicate and tournaments, or with `audience=true` in playing along',
    roles: READERS,
    query: z.object({ season: Name.min(1), audience: z.enum(['true', 'false']).default('false'), type }),
    response: z.array(SeasonStanding),
    produces,
  },
  'GET /api/archive/hall-history': {
    summary: 'The results of the player of this name, newest first',
    roles: READERS,
    query: z.object({ name: Name.min(1) }),
    response: z.array(PastResult),
  },
} satisfies Routes;
