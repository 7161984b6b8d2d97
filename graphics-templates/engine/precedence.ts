import { GRAPHICS, type GraphicName } from '@dcdl/protocol';
import type { Frame } from './frame.js';

/** A card takes the centre for itself. A board or a race stands there, with its companions around it. */
const ROLES: Record<GraphicName, 'card' | 'board' | 'race' | 'companion' | 'apart'> = {
  // Of the cards that are up, the first in this order is drawn.
  'head-to-head': 'card',
  'contestant-card': 'card',
  leaderboard: 'card',
  'sponsor-board': 'card',
  credits: 'card',
  'join-code': 'card',
  'opening-title': 'card',
  standings: 'card',
  winner: 'card',
  'letters-board': 'board',
  'numbers-board': 'board',
  final: 'board',
  'duel-classic': 'race',
  'duel-nested': 'race',
  'duel-spelling': 'race',
  'duel-mental': 'race',
  sprint: 'race',
  'tie-break': 'race',
  sesame: 'race',
  clock: 'companion',
  claims: 'companion',
  calculation: 'companion',
  best: 'companion',
  'score-bug': 'apart',
  'name-straps': 'apart',
  strap: 'apart',
  'line-up': 'apart',
};

export const isCard = (graphic: GraphicName): boolean => ROLES[graphic] === 'card';
export const isRace = (graphic: GraphicName): boolean => ROLES[graphic] === 'race';

/** In full frame, these stand on a backdrop. */
export const fillsFrame = (graphic: GraphicName): boolean => ['card', 'board', 'race'].includes(ROLES[graphic]);

export const takesCentre = (graphic: GraphicName): boolean => fillsFrame(graphic) || ROLES[graphic] === 'companion';

export const hasStrap = (up: ReadonlySet<GraphicName>): boolean => up.has('strap') || up.has('name-straps');

export const isAnswered = (up: ReadonlySet<GraphicName>): boolean =>
  up.has('claims') || up.has('calculation') || up.has('best');

const CARDS = (Object.keys(ROLES) as GraphicName[]).filter(isCard);

/** The operator may put up anything at any time. Where two graphics want one place, this says which is drawn. */
export function drawnOf(graphics: GraphicName[]): GraphicName[] {
  if (graphics.includes('line-up')) return ['line-up'];
  const card = CARDS.find((name) => graphics.includes(name));
  const givesWay = (name: GraphicName) => {
    if (name === 'score-bug') return card === 'standings' || card === 'winner' || card === 'opening-title';
    if (name === 'name-straps') return graphics.includes('strap') && card !== 'opening-title';
    return card !== undefined && name !== card && takesCentre(name);
  };
  return GRAPHICS.filter((name) => graphics.includes(name) && !givesWay(name));
}

/** What a strap takes the place of, in the layouts that have no row to spare for it. */
const UNDER_STRAP: Record<Frame['layout'], GraphicName[]> = {
  lower: ['calculation', 'best'],
  full: [],
  windows: ['best'],
  wall: ['score-bug'],
};

export function drawnIn({ layout, tall }: Frame, graphics: GraphicName[]): Set<GraphicName> {
  const up = new Set(drawnOf(graphics));
  if (hasStrap(up) && !tall) for (const graphic of UNDER_STRAP[layout]) up.delete(graphic);
  return up;
}
