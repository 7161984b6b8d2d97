import { ROUND_NAMES, type HallDraw, type KnockoutGame, type Wording } from '@dcdl/protocol';
import { counted } from './counted.js';
import { t } from './language.js';

export function drawTitle({ stage, number, problem }: HallDraw): string {
  const round = stage > 0 ? t({ fr: `Tour ${stage} · `, en: `Round ${stage} · ` }) : '';
  return `${round}${t({ fr: 'Coup', en: 'Draw' })} ${number} · ${t(ROUND_NAMES[problem.kind])}`;
}

/** What a game of a knock-out is played for. */
export function stakeOfGame({ first, last }: KnockoutGame): Wording {
  if (first === 1 && last === 2) return { fr: 'Finale', en: 'Final' };
  return { fr: `Places ${first} à ${last}`, en: `Places ${first} to ${last}` };
}

export const topsFound = ({ tops, entries }: { tops: number; entries: number }): string =>
  `${counted(tops, 'top')} ${t({ fr: 'sur', en: 'in' })} ${counted(entries, 'réponse', 'answer')}`;

export const topWorth = (points: number): string =>
  `${t({ fr: 'Le top :', en: 'The top:' })} ${counted(points, 'point')}`;
