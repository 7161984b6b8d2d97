import {
  clockOf,
  problemInPlay,
  type Building,
  type GameView,
  type LogEntry,
  type Seat,
  type StudioView,
} from '@dcdl/protocol';

/**
 * What stood on each podium at the gong. It is no step of the game until someone takes it as a claim, so it stays out
 * of the log: a half-built word could hand points to the opponent.
 */
export class UnlockedEntries {
  private readonly latest = new Map<Seat, Building>();
  private gongAt = 0;

  follow({ events, at }: LogEntry): void {
    if (events.some(({ type }) => type === 'clock-ended')) this.gongAt = at;
  }

  /** Tells whether the offers may have changed. */
  note(seat: Seat, building: Building, builtAt: number, game: GameView): boolean {
    const isUp = clockOf(game)?.state === 'over';
    if (building.problem !== problemInPlay(game) || (isUp && builtAt > this.gongAt)) return false;
    this.latest.set(seat, building);
    return isUp;
  }

  offers(game: GameView): StudioView['unlocked'] {
    const { stage, round, final } = game;
    const board = stage === 'round' && round?.kind !== 'race' ? round : null;
    const mayClaim = (seat: Seat) =>
      stage === 'final'
        ? final?.phase === 'over' && final.seat === seat
        : board?.phase === 'claiming' || board?.phase === 'judging';
    const offer = (seat: Seat) => {
      const { problem, text } = this.latest.get(seat) ?? {};
      const stands = problem === problemInPlay(game) && mayClaim(seat) && text !== board?.claims[seat]?.answer;
      return (stands && text) || null;
    };
    const [a, b] = [offer('a'), offer('b')];
    return a || b ? { a, b } : undefined;
  }
}
