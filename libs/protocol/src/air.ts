import { z } from 'zod';
import { Instant, perSeat, Slug, typedText } from './basics.js';
import { command } from './game-commands.js';
import { GameView } from './game-view.js';
import { GRAPHICS } from './graphic-names.js';

export const GraphicName = z.enum(GRAPHICS);
export type GraphicName = z.infer<typeof GraphicName>;

const Line = typedText(120);

export const Strap = z.object({ title: Line.min(1), subtitle: Line });
export type Strap = z.infer<typeof Strap>;

/** Facts from the archive, already worded. */
export const Card = z.discriminatedUnion('graphic', [
  z.object({
    graphic: z.literal('head-to-head'),
    names: perSeat(Line),
    rows: z.array(z.object({ label: Line, a: Line, b: Line })).max(6),
  }),
  z.object({
    graphic: z.literal('contestant-card'),
    name: Line,
    town: Line,
    photo: z
      .string()
      .regex(/^\/api\/[\w/?=.-]{1,200}$/)
      .nullable(),
    rows: z.array(z.object({ label: Line, value: Line })).max(6),
  }),
  z.object({
    graphic: z.literal('leaderboard'),
    title: Line,
    rows: z.array(z.object({ name: Line, value: Line })).max(8),
  }),
]);
export type Card = z.infer<typeof Card>;

/** `version` changes with the theme's files, so that picking it again reloads it. */
export const ThemeChoice = z.object({ name: Slug, version: z.string() });
export type ThemeChoice = z.infer<typeof ThemeChoice>;

/** All that an output draws. It holds only what the public may know. */
export const Picture = z.object({
  /** When it last changed: animations start from here. */
  at: Instant,
  graphics: z.array(GraphicName),
  game: GameView.nullable(),
  strap: Strap.nullable(),
  card: Card.nullable(),
  theme: ThemeChoice,
});
export type Picture = z.infer<typeof Picture>;

/** What the operator has done to a studio's output. */
export const AirState = z.object({
  at: Instant,
  /** While held, program keeps this picture and only preview follows the game. */
  held: Picture.nullable(),
  cleared: z.boolean(),
  hidden: z.array(GraphicName),
  /** Cards that came up by themselves and were taken off, each for that one occasion. */
  dismissed: z.array(z.object({ graphic: GraphicName, occasion: z.string() })).optional(),
  /** Graphics that the operator put up, beside those that follow the game. */
  raised: z.array(GraphicName),
  strap: Strap.nullable(),
  card: Card.nullable(),
  theme: ThemeChoice,
});
export type AirState = z.infer<typeof AirState>;

export const AirCommand = z.discriminatedUnion('type', [
  command('hold', 'Freezes program; preview goes on following the game'),
  command('take', 'Copies preview to program, and ends a clear'),
  command('follow', 'Ends a hold and a clear: program follows the game again'),
  command('clear', 'Takes everything off program, until take or follow'),
  command(
    'hide',
    'Takes one graphic off, until it is shown; a title, names, standings or winner that is up, only this time',
    { graphic: GraphicName },
  ),
  command('show', 'Brings back a hidden graphic, or puts up the title, names, standings or line-up card', {
    graphic: GraphicName,
  }),
  command('show-strap', 'Puts up a free-text strap', { strap: Strap }),
  command('show-card', 'Puts up a card from the archive', { card: Card }),
]);
export type AirCommand = z.infer<typeof AirCommand>;

/** A theme is picked through its own route, which checks its files first. */
export type AirChange = AirCommand | { type: 'set-theme'; theme: ThemeChoice };

export const AirLogEntry = z.object({
  at: Instant,
  by: z.string(),
  command: z.string(),
  graphic: GraphicName.nullable(),
  state: AirState,
});
export type AirLogEntry = z.infer<typeof AirLogEntry>;

/** Every picture that program showed during a game, in order, with the round that it belongs to. */
export const Replay = z.array(z.object({ round: z.int().nullable(), picture: Picture }));
export type Replay = z.infer<typeof Replay>;
