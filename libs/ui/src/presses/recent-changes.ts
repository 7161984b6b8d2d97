import type { Connection } from '@dcdl/client';
import { isWaiting, type Command, type GameView, type Outcome } from '@dcdl/protocol';
import { TAIL_MS } from './press-guard.js';

type Subject = (game: GameView) => string | number | null | undefined;

const drawOfFinal: Subject = ({ stage, final }) => (stage === 'final' ? final?.current : null);
const turn: Subject = ({ round }) => round?.turn;

/** What each of these commands acts on, which can change while its control stays in place. */
const SUBJECTS: Partial<Record<Command['type'], Subject>> = {
  next: ({ next }) => (isWaiting(next) ? null : next),
  'final-accept': drawOfFinal,
  'final-pass': drawOfFinal,
  announce: turn,
  undo: ({ backstage }) => backstage?.undoable,
  overrule: ({ round }) =>
    round && round.kind !== 'race'
      ? [round.claims.a, round.claims.b].map((claim) => claim?.verdict?.overruled ?? false).join()
      : null,
};

export const TOO_SOON = {
  ok: false,
  reason: 'too-soon',
  message: {
    fr: 'La partie vient d’avancer : regardez, puis recommencez',
    en: 'The game has just moved on: look, then try again',
  },
} satisfies Outcome;

interface Change {
  at: number;
  before: GameView;
  after: GameView;
}

/** What a page has shown a moment ago: a finger that was already on its way is aimed at that. */
export class RecentChanges {
  private shown: GameView | null = null;
  private changes: Change[] = [];

  constructor(private readonly now: () => number = () => performance.now()) {}

  see(game: GameView | null): void {
    const before = this.shown;
    this.shown = game;
    if (!game || before?.id !== game.id || before.revision === game.revision) return;
    this.changes = [...this.recent(), { at: this.now(), before, after: game }];
  }

  /** Whoever made a change needs no time to notice it. */
  made(outcome: Outcome): void {
    if (outcome.ok) this.changes = this.changes.filter(({ after }) => after.revision !== outcome.on?.revision);
  }

  /** Whether a clock or another person has only just changed what this command acts on. */
  isTooSoon({ type }: Pick<Command, 'type'>): boolean {
    const subjectIn = (game: GameView) => SUBJECTS[type]?.(game) ?? null;
    return this.recent().some(
      ({ before, after }) => subjectIn(before) !== null && subjectIn(before) !== subjectIn(after),
    );
  }

  private recent(): Change[] {
    return this.changes.filter(({ at }) => this.now() - at < TAIL_MS);
  }
}

const byConnection = new WeakMap<Connection, RecentChanges>();

/** It follows the connection from the first call on, which a page makes as it starts. */
export function recentChanges(connection: Connection): RecentChanges {
  const known = byConnection.get(connection);
  if (known) return known;
  const changes = new RecentChanges();
  const look = () => changes.see(connection.view?.game ?? null);
  connection.subscribe(look);
  look();
  byConnection.set(connection, changes);
  return changes;
}
