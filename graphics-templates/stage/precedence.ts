import { GRAPHICS, type GraphicName } from '@dcdl/protocol';

/** Each of these takes the centre for itself. The first that is up has it. */
const CARDS: GraphicName[] = ['head-to-head', 'contestant-card', 'leaderboard', 'opening-title', 'standings', 'winner'];

const BOARDS: GraphicName[] = [
  'letters-board',
  'numbers-board',
  'duel-classic',
  'duel-nested',
  'duel-spelling',
  'duel-mental',
  'sprint',
  'tie-break',
  'final',
];

const AROUND_BOARDS: GraphicName[] = ['clock', 'claims', 'calculation', 'best'];

export const isCard = (graphic: GraphicName): boolean => CARDS.includes(graphic);

/** In full frame, these stand on a backdrop. */
export const fillsFrame = (graphic: GraphicName): boolean => isCard(graphic) || BOARDS.includes(graphic);

export const takesCentre = (graphic: GraphicName): boolean => fillsFrame(graphic) || AROUND_BOARDS.includes(graphic);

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
