import { z } from 'zod';
import { Instant, Refusal, Seat, Wording } from './basics.js';
import { GameCommand } from './game-commands.js';
import { GameView } from './game-view.js';

export const OpponentLevel = z.enum(['beginner', 'amateur', 'club', 'champion', 'perfect']);
export type OpponentLevel = z.infer<typeof OpponentLevel>;
