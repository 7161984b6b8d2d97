import type { HomeCommand, HomeView, LettersView, NumbersView, Seat } from '@dcdl/protocol';

/** What each part of a round's picture is drawn from. */
export interface Scene {
  view: HomeView;
  round: LettersView | NumbersView;
  name: (seat: Seat) => string;
  send: (command: HomeCommand) => Promise<boolean>;
}

/** The seat whose turn it is, when a person plays it. */
export const personToPlay = ({ view, round }: Scene): Seat | null =>
  round.turn && view.people.includes(round.turn) ? round.turn : null;

export const isPractice = ({ options }: HomeView): boolean => options.mode === 'practice';
