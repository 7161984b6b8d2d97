import type { HomeCommand, HomeView, Seat } from '@dcdl/protocol';
import type { BoardView } from '@dcdl/ui';

/** What each part of a round's picture is drawn from. */
export interface RoundContext<View = BoardView> {
  view: HomeView;
  round: View;
  name: (seat: Seat) => string;
  send: (command: HomeCommand) => Promise<boolean>;
}

/** The seat whose turn it is, when a person plays it. */
export const personToPlay = ({ view, round }: RoundContext): Seat | null =>
  round.turn && view.people.includes(round.turn) ? round.turn : null;

export const isPractice = ({ options }: HomeView): boolean => options.mode === 'practice';
