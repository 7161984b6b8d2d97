import type { GameView, GraphicName, RoundView } from '@dcdl/protocol';

/** The graphics that are up for a public view of the game, beside those that the operator raised. */
export function graphicsFor(game: GameView | null, raised: readonly GraphicName[]): GraphicName[] {
  return [...new Set([...(game ? following(game) : []), ...raised])];
}

function following(game: GameView): GraphicName[] {
  if (game.round) return ['score-bug', ...inRound(game.round)];
  switch (game.stage) {
    case 'opening':
      return ['opening-title', 'name-straps'];
    case 'interval':
      return ['standings'];
    case 'final':
      return ['final'];
    case 'result':
    case 'finished':
      return ['winner'];
    default:
      return [];
  }
}

function inRound(round: RoundView): GraphicName[] {
  const clock: GraphicName[] = ['ready', 'thinking', 'announcing', 'open'].includes(round.phase) ? ['clock'] : [];
  if (round.kind === 'race') {
    const { stake, questionKind } = round;
    const isDuel = questionKind !== null && questionKind !== 'sprint-letters' && questionKind !== 'sprint-numbers';
    return [stake === 'duel' ? (isDuel ? questionKind : 'duel-mental') : stake, ...clock];
  }
  const board = round.kind === 'letters' ? 'letters-board' : 'numbers-board';
  if (round.bestRevealed) return [board, 'best'];
  if (!['judging', 'announcing', 'demonstrating', 'scored'].includes(round.phase)) return [board, ...clock];
  return round.kind === 'numbers' ? [board, 'claims', 'calculation', ...clock] : [board, 'claims', ...clock];
}
