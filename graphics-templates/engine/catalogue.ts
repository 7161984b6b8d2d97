import type { GraphicName } from '@dcdl/protocol';
import { best } from '../best/best.js';
import { claims } from '../claims/claims.js';
import { clock } from '../clock/clock.js';
import { contestantCard } from '../contestant-card/contestant-card.js';
import { final } from '../final/final.js';
import { headToHead } from '../head-to-head/head-to-head.js';
import { lettersBoard } from '../kinds/letters.js';
import { calculation, numbersBoard } from '../kinds/numbers.js';
import { leaderboard } from '../leaderboard/leaderboard.js';
import { lineUp } from '../line-up/line-up.js';
import { nameStraps } from '../name-straps/name-straps.js';
import { openingTitle } from '../opening-title/opening-title.js';
import { race } from '../race/race.js';
import { scoreBug } from '../score-bug/score-bug.js';
import { standings } from '../standings/standings.js';
import { strap } from '../strap/strap.js';
import { winner } from '../winner/winner.js';
import type { Graphic } from './scene.js';

export const CATALOGUE: Record<GraphicName, Graphic> = {
  'opening-title': openingTitle,
  'name-straps': nameStraps,
  'score-bug': scoreBug,
  'letters-board': lettersBoard,
  'numbers-board': numbersBoard,
  clock,
  claims,
  calculation,
  best,
  'duel-classic': race('duelClassic'),
  'duel-nested': race('duelNested'),
  'duel-spelling': race('duelSpelling'),
  'duel-mental': race('duelMental'),
  sprint: race('sprint'),
  'tie-break': race('tieBreak'),
  final,
  standings,
  winner,
  strap,
  'head-to-head': headToHead,
  'contestant-card': contestantCard,
  leaderboard,
  'line-up': lineUp,
};
