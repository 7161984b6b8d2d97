import { ON_DEMAND, type AirChange, type AirState, type GraphicName, type Picture } from '@dcdl/protocol';
import type { Game } from '../game.js';
import { viewGame } from '../view.js';
import { graphicsFor } from './follow.js';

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

const CARDS: GraphicName[] = ['head-to-head', 'contestant-card', 'leaderboard'];

const without = (graphics: GraphicName[], ...removed: GraphicName[]) =>
  graphics.filter((graphic) => !removed.includes(graphic));

/** Preview always follows the game. */
export function previewOf(air: AirState, game: Game | null): Picture {
  const view = game && viewGame(game, 'air');
  const graphics = without(graphicsFor(view, air.raised), ...air.hidden);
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
export function programOf(air: AirState, preview: Picture): Picture {
  const picture = air.held
    ? { ...air.held, at: air.at, graphics: without(air.held.graphics, ...air.hidden), theme: air.theme }
    : preview;
  return air.cleared ? { ...picture, graphics: [], strap: null, card: null } : picture;
}

export function changeAir(before: AirState, change: AirChange, game: Game | null, now: number): AirState {
  const air = { ...before, at: now };
  const raise = (graphic: GraphicName, ...lowered: GraphicName[]) => ({
    ...air,
    hidden: without(air.hidden, graphic),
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
    case 'hide': {
      const { graphic } = change;
      if (!air.raised.includes(graphic)) return { ...air, hidden: [...without(air.hidden, graphic), graphic] };
      return {
        ...air,
        raised: without(air.raised, graphic),
        held: air.held && { ...air.held, graphics: without(air.held.graphics, graphic) },
      };
    }
    case 'show': {
      const { graphic } = change;
      const canRaise =
        ON_DEMAND.includes(graphic) || graphic === air.card?.graphic || (graphic === 'strap' && air.strap !== null);
      return canRaise && !air.hidden.includes(graphic)
        ? raise(graphic)
        : { ...air, hidden: without(air.hidden, graphic) };
    }
    case 'show-strap':
      return { ...raise('strap'), strap: change.strap };
    case 'show-card':
      return { ...raise(change.card.graphic, ...CARDS), card: change.card };
    case 'set-theme':
      return { ...air, theme: change.theme };
  }
}
