import type { AirChange, AirState, Gallery, PreparedGraphic, Refusal } from '@dcdl/protocol';
import type { Game } from '../game.js';
import { refuse } from '../refusal.js';
import { changeAir } from './air.js';
import { notesOf } from './notes.js';

type PreparedCommand = Extract<AirChange, { type: 'show-prepared' | 'hide-prepared' }>;

const NONE_LEFT = refuse(
  'no-such-graphic',
  'l’émission n’a pas d’autre habillage préparé',
  'the episode has no further prepared graphic',
);

export function viewPrepared(air: AirState, game: Game | null, graphics: PreparedGraphic[]): Gallery['prepared'] {
  const last = notesOf(air, game).prepared;
  const { graphic, title } = graphics[last - 1] ?? {};
  const shown = graphic === 'strap' ? air.strap : air.card;
  const up =
    graphic !== undefined &&
    air.raised.includes(graphic) &&
    shown !== null &&
    'title' in shown &&
    shown.title === title;
  return { graphics, last, up };
}

/** One of an episode's graphics is up at a time. */
export function changePrepared(
  before: AirState,
  command: PreparedCommand,
  game: Game | null,
  now: number,
  graphics: PreparedGraphic[],
): AirState | Refusal {
  const { last, up } = viewPrepared(before, game, graphics);
  const leaving = up && graphics[last - 1];
  const air = leaving ? changeAir(before, { type: 'hide', graphic: leaving.graphic }, game, now) : before;
  if (command.type === 'hide-prepared') return air;
  const { number = last + 1 } = command;
  const coming = graphics[number - 1];
  if (!coming) return NONE_LEFT;
  const { title } = coming;
  const raising =
    coming.graphic === 'strap'
      ? ({ type: 'show-strap', strap: { title, subtitle: coming.subtitle } } as const)
      : ({ type: 'show-card', card: coming } as const);
  return { ...changeAir(air, raising, game, now), notes: { ...notesOf(air, game), prepared: number } };
}
