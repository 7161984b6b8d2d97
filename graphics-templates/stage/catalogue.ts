import type { GraphicName } from '@dcdl/protocol';
import { best } from '../best/best.js';
import { calculation } from '../calculation/calculation.js';
import { claims } from '../claims/claims.js';
import { clock } from '../clock/clock.js';
import { contestantCard } from '../contestant-card/contestant-card.js';
import { duelClassic } from '../duel-classic/duel-classic.js';
import { duelMental } from '../duel-mental/duel-mental.js';
import { duelNested } from '../duel-nested/duel-nested.js';
import { duelSpelling } from '../duel-spelling/duel-spelling.js';
import { final } from '../final/final.js';
import { headToHead } from '../head-to-head/head-to-head.js';
import { leaderboard } from '../leaderboard/leaderboard.js';
import { lettersBoard } from '../letters-board/letters-board.js';
import { lineUp } from '../line-up/line-up.js';
import { nameStraps } from '../name-straps/name-straps.js';
import { numbersBoard } from '../numbers-board/numbers-board.js';
import { openingTitle } from '../opening-title/opening-title.js';
import { scoreBug } from '../score-bug/score-bug.js';
import { sprint } from '../sprint/sprint.js';
import { standings } from '../standings/standings.js';
import { strap } from '../strap/strap.js';
import { tieBreak } from '../tie-break/tie-break.js';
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
  'duel-classic': duelClassic,
  'duel-nested': duelNested,
  'duel-spelling': duelSpelling,
  'duel-mental': duelMental,
  sprint,
  'tie-break': tieBreak,
  final,
  standings,
  winner,
  strap,
  'head-to-head': headToHead,
  'contestant-card': contestantCard,
  leaderboard,
  'line-up': lineUp,
};
