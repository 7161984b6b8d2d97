import type { BoardPhase, GameView, GraphicName, RaceView, RoundView } from '@dcdl/protocol';

/** The graphics that are up for a public view of the game, beside those that the operator raised. */
export function graphicsFor(game: GameView | null, raised: readonly GraphicName[]): GraphicName[] {
  return [...new Set([...(game ? following(game) : []), ...raised])];
}

function following(game: GameView): GraphicName[] {
  switch (game.stage) {
    case 'opening':
      return ['opening-title', 'name-straps'];
    case 'round':
      return ['score-bug', ...(game.round ? inRound(game.round) : [])];
    case 'interval':
      return ['standings'];
    case 'final':
      return game.final?.phase === 'over' ? ['score-bug', 'final'] : ['score-bug', 'final', 'clock'];
    case 'result':
    case 'finished':
      return ['winner'];
    case 'abandoned':
      return [];
  }
}

/** The clock stays up at zero, until there is something else to look at. */
const TIMED: BoardPhase[] = ['ready', 'thinking', 'claiming', 'announcing'];
const CLAIMED: BoardPhase[] = ['judging', 'announcing', 'demonstrating', 'scored'];

function inRound(round: RoundView): GraphicName[] {
  if (round.kind === 'race') return inRace(round);
  const graphics: GraphicName[] = [`${round.kind}-board`];
  if (TIMED.includes(round.phase)) graphics.push('clock');
  if (CLAIMED.includes(round.phase)) graphics.push('claims');
  if (CLAIMED.includes(round.phase) && round.kind === 'numbers') graphics.push('calculation');
  if (round.bestRevealed) graphics.push('best');
  return graphics;
}

function inRace(race: RaceView): GraphicName[] {
  return ['ready', 'open', 'closed'].includes(race.phase) ? [graphicOfRace(race), 'clock'] : [graphicOfRace(race)];
}

export function graphicOfRace({ stake, questionKind }: RaceView): GraphicName {
  const isDuel = questionKind !== null && questionKind !== 'sprint-letters' && questionKind !== 'sprint-numbers';
  return stake === 'duel' ? (isDuel ? questionKind : 'duel-mental') : stake;
}
