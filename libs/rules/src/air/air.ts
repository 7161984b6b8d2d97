import {
  ON_DEMAND,
  type AirChange,
  type AirState,
  type GameView,
  type GraphicName,
  type NoteCommand,
  type Picture,
  type StudioView,
} from '@dcdl/protocol';
import type { Game } from '../game.js';
import { viewGame } from '../view.js';
import { graphicOfRace, graphicsFor } from './follow.js';
import { heldPicture, isShownBy } from './held.js';

export const INITIAL_AIR: AirState = {
  at: 0,
  held: null,
  cleared: false,
  hidden: [],
  raised: [],
  strap: null,
  card: null,
  theme: { name: 'modern', version: '' },
};

const CARDS: GraphicName[] = [
  'head-to-head',
  'contestant-card',
  'leaderboard',
  'sponsor-board',
  'credits',
  'join-code',
];

/** These come up by themselves between rounds. Taking one off says nothing of the next time. */
const OCCASIONAL: GraphicName[] = ['opening-title', 'name-straps', 'standings', 'winner'];

const without = (graphics: GraphicName[], ...removed: GraphicName[]) =>
  graphics.filter((graphic) => !removed.includes(graphic));

const occasionOf = (view: GameView | null) => `${view?.id} ${view?.stage} ${view?.rounds.length}`;

function hiddenIn({ hidden, dismissed = [] }: AirState, view: GameView | null): GraphicName[] {
  const thisTime = dismissed.filter(({ occasion }) => occasion === occasionOf(view)).map(({ graphic }) => graphic);
  return [...new Set([...hidden, ...thisTime])];
}

/** The closing credits of one game do not outlast it. */
function raisedIn({ raised, card }: AirState, game: Game | null): GraphicName[] {
  const since = card?.graphic === 'credits' ? card.since : undefined;
  return game && since !== undefined && since < game.state.setup.playedAt ? without(raised, 'credits') : raised;
}

/** Preview always follows the game. */
export function previewOf(air: AirState, game: Game | null): Picture {
  const view = game && viewGame(game, 'air');
  const graphics = without(graphicsFor(view, raisedIn(air, game)), ...hiddenIn(air, view));
  return {
    at: Math.max(air.at, game?.at ?? 0),
    graphics,
    game: view,
    strap: graphics.includes('strap') ? air.strap : null,
    card: air.card && graphics.includes(air.card.graphic) ? air.card : null,
    theme: air.theme,
  };
}

/** Hiding, clearing and a change of theme reach program even while it is held. */
export function programOf(air: AirState, preview: Picture, game: Game | null = null): Picture {
  const held = air.held && heldPicture(air.held, game);
  const picture = held
    ? { ...held, at: air.at, graphics: without(held.graphics, ...hiddenIn(air, held.game)), theme: air.theme }
    : preview;
  return air.cleared ? { ...picture, graphics: [], strap: null, card: null } : picture;
}

/** What the operator is told of the output. */
export function viewAir(air: AirState, preview: Picture, game: Game | null): NonNullable<StudioView['air']> {
  const { held, dismissed: _dismissed, notes: _notes, ...rest } = air;
  const program = programOf(air, preview, game);
  return {
    ...rest,
    hidden: hiddenIn(air, preview.game),
    held: held !== null,
    program: program.graphics,
    preview: preview.graphics,
    solutionOnAir: game !== null && showsSolution(program, game),
  };
}

function showsSolution({ game: view, graphics }: Picture, game: Game): boolean {
  if (!view?.round || !isShownBy(view, game.state)) return false;
  if (view.round.kind !== 'race') return graphics.includes('best');
  return view.round.phase === 'scored' && graphics.includes(graphicOfRace(view.round));
}

type PictureChange = Exclude<AirChange, NoteCommand | { type: 'show-prepared' | 'hide-prepared' }>;

export function changeAir(before: AirState, change: PictureChange, game: Game | null, now: number): AirState {
  const air = { ...before, at: now };
  const views = [game && viewGame(game, 'air'), air.held?.game ?? null];
  const raise = (graphic: GraphicName, ...lowered: GraphicName[]) => ({
    ...unhide(air, graphic),
    raised: [...without(air.raised, graphic, ...lowered), graphic],
  });
  switch (change.type) {
    case 'hold':
      return { ...air, held: air.held ?? previewOf(before, game) };
    case 'take':
      return { ...air, cleared: false, held: air.held && previewOf(air, game) };
    case 'follow':
      return { ...air, cleared: false, held: null };
    case 'clear':
      return { ...air, cleared: true, raised: [] };
    case 'hide':
      return hide(air, change.graphic, views);
    case 'show': {
      const { graphic } = change;
      const canRaise =
        ON_DEMAND.includes(graphic) || graphic === air.card?.graphic || (graphic === 'strap' && air.strap !== null);
      const wasHidden = views.some((view) => hiddenIn(air, view).includes(graphic));
      return canRaise && !wasHidden ? raise(graphic) : unhide(air, graphic);
    }
    case 'show-strap':
      return { ...raise('strap'), strap: change.strap };
    case 'show-card': {
      const { card } = change;
      return { ...raise(card.graphic, ...CARDS), card: card.graphic === 'credits' ? { ...card, since: now } : card };
    }
    case 'set-theme':
      return { ...air, theme: change.theme };
  }
}

/** `views` are those of preview and of a held program. */
function hide(air: AirState, graphic: GraphicName, views: (GameView | null)[]): AirState {
  const thisTime = views
    .filter((view) => OCCASIONAL.includes(graphic) && graphicsFor(view, []).includes(graphic))
    .map((view) => ({ graphic, occasion: occasionOf(view) }));
  const wasRaised = air.raised.includes(graphic);
  if (!wasRaised && thisTime.length === 0) return { ...air, hidden: [...without(air.hidden, graphic), graphic] };
  return {
    ...air,
    dismissed: [...(air.dismissed ?? []).filter((earlier) => earlier.graphic !== graphic), ...thisTime],
    raised: without(air.raised, graphic),
    held: air.held && wasRaised ? { ...air.held, graphics: without(air.held.graphics, graphic) } : air.held,
  };
}

const unhide = (air: AirState, graphic: GraphicName): AirState => ({
  ...air,
  hidden: without(air.hidden, graphic),
  dismissed: air.dismissed?.filter((earlier) => earlier.graphic !== graphic),
});
