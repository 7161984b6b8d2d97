import type { Connection } from '@dcdl/client';
import type { Basis, Command, Outcome } from '@dcdl/protocol';
import { recentChanges, toast, toastRefusal } from '@dcdl/ui';
import { OutageDetector } from './outage-detector.js';

const DROPPED = {
  fr: 'Action abandonnée : le serveur est resté injoignable',
  en: 'Action dropped: the server stayed out of reach',
};

/**
 * Runs the operator's presses in order, however fast they come. The first is made on the revision in sight, and each of
 * the others on the revision that the one before it left. So a change by anyone else refuses the press, and the rest with it.
 */
export class CommandQueue {
  private last: { name: string; done: Promise<boolean> } | null = null;
  private on: Basis | undefined;

  private readonly link: OutageDetector;

  constructor(private readonly connection: Connection) {
    this.link = new OutageDetector(connection);
  }

  /** The name of the latest step, until it is done. */
  get awaited(): string | null {
    return this.last?.name ?? null;
  }

  /** `step` tells whether it succeeded. */
  add(name: string, step: () => Promise<boolean>): Promise<boolean> {
    if (!this.last) this.catchUp();
    const { outages } = this.link;
    const inTurn = async (proceed: boolean) => {
      await this.link.settled;
      const late = this.link.outages > outages;
      if (late) toast(DROPPED, 'bad');
      try {
        return proceed && !late && (await step());
      } finally {
        if (this.last === entry) this.last = null;
      }
    };
    const entry = { name, done: (this.last?.done ?? Promise.resolve(true)).then(inTurn) };
    this.last = entry;
    return entry.done;
  }

  /** Makes the next command on the latest view. Tells whether that had moved on. */
  catchUp(): boolean {
    const game = this.connection.view?.game;
    const behind = game?.revision !== this.on?.revision;
    this.on = game ? { game: game.id, revision: game.revision } : undefined;
    return behind;
  }

  /** For use within a step. */
  async submit(command: Command): Promise<Outcome> {
    await this.link.settled;
    const outcome = await this.connection.send(command, this.on);
    recentChanges(this.connection).made(outcome);
    if (outcome.ok && outcome.on) this.on = outcome.on;
    return outcome;
  }

  /** The same, showing a refusal. */
  async send(command: Command): Promise<boolean> {
    const outcome = await this.submit(command);
    if (!outcome.ok) toastRefusal(outcome);
    return outcome.ok;
  }
}
