import type { PageLink } from '@dcdl/client';
import {
  NEXT_ACTIONS,
  SEATS,
  type AirCommand,
  type Command,
  type GameView,
  type NextGame,
  type Seat,
} from '@dcdl/protocol';
import { send, recentChanges, toast, toastRefusal, TOO_SOON } from '@dcdl/ui';
import type { ActionName } from '../../shortcuts/shortcuts.js';
import { CommandQueue } from './command-queue.js';
import { Drafts, type Field } from './drafts.js';
import { drawKey, openBoard, readClaim } from './rounds.js';

/** What each action would do now: send a command, or open a dialog or a field. Keys and buttons both go by it. */
export type Offers = Partial<Record<ActionName, Command | (() => void)>>;

/** These act on the claims, so they first enter what is typed. */
const ON_CLAIMS: ActionName[] = ['next', 'all-at-once', 'overrule-a', 'overrule-b'];

export const fieldId = (field: Field): string => `entry-${field}`;

/** Turns the operator's keys and clicks into commands. */
export class Desk {
  readonly drafts: Drafts;
  readonly queue: CommandQueue;
  /** The revision on which the latest Space was sent; infinite while it waits its turn. */
  private nextSentOn = 0;

  constructor(
    readonly link: PageLink,
    private readonly offersOf: (desk: Desk) => Offers,
    onChange: () => void,
  ) {
    this.drafts = new Drafts(link, onChange);
    this.queue = new CommandQueue(link.connection);
  }

  get game(): GameView | null {
    return this.link.connection.view?.game ?? null;
  }

  get nextGame(): NextGame | null {
    return this.link.connection.view?.nextGame ?? null;
  }

  get offers(): Offers {
    return this.offersOf(this);
  }

  /** Does whichever of these actions is on offer. Behind other presses, that is settled when its turn comes. */
  act(...names: ActionName[]): void {
    const offered = () => names.map((name) => this.offers[name]).find(Boolean);
    const offer = offered();
    const [name] = names;
    if (!name) return;
    // A second Space before the first has shown its effect is a double press.
    if (name === 'next' && this.queue.awaited === 'next' && (this.game?.revision ?? 0) <= this.nextSentOn) return;
    // A field or a dialog opens at once, for the keys that follow; but Space waits to see what it will mean.
    if (typeof offer === 'function' && !(name === 'next' && this.queue.awaited)) return offer();
    if (typeof offer === 'object' && this.isTooSoon(offer)) return;
    if (name === 'next') this.nextSentOn = Infinity;
    void this.queue.add(name, async () => {
      if (ON_CLAIMS.includes(name) && !(await this.enterClaims(SEATS))) return false;
      const inTurn = offered();
      if (name === 'next') this.nextSentOn = this.game?.revision ?? 0;
      if (typeof inTurn === 'object') return this.queue.send(inTurn);
      if (inTurn) inTurn();
      else if (name === 'next' && this.game) toast(NEXT_ACTIONS[this.game.next], 'bad');
      return true;
    });
  }

  send(command: Command): void {
    void this.queue.add(command.type, () => this.queue.send(command));
  }

  air(command: AirCommand): void {
    void send(this.link.connection, command);
  }

  focus(field: Field): void {
    const input = document.getElementById(fieldId(field));
    if (!(input instanceof HTMLInputElement)) return;
    input.focus();
    input.select();
  }

  enterClaim(seat: Seat): void {
    void this.queue.add('claim', () => this.enterClaims([seat]));
  }

  /** Empties the answer's field at once, for the next word, and gives the text back if the command is refused. */
  enterAnswer(command: Command): void {
    if (this.isTooSoon(command)) return;
    const typed = this.drafts.get('answer');
    const draw = drawKey(this.game);
    this.drafts.discard('answer');
    void this.queue
      .add(command.type, () => this.queue.send(command))
      .then((taken) => {
        if (!taken && typed && draw === drawKey(this.game) && !this.drafts.get('answer'))
          this.drafts.set('answer', typed);
      });
  }

  /** Says so. Behind the operator's own presses, the queue's revisions guard against other people's changes. */
  private isTooSoon(command: Command): boolean {
    const tooSoon = !this.queue.awaited && recentChanges(this.link.connection).isTooSoon(command);
    if (tooSoon) toastRefusal(TOO_SOON);
    return tooSoon;
  }

  private async enterClaims(seats: readonly Seat[]): Promise<boolean> {
    const seen = this.game?.next;
    for (const seat of seats) if (!(await this.enter(seat))) return false;
    // The clock may have run out meanwhile: a Space meant for it must not do the action after.
    if (this.game?.next === seen) return true;
    toast(
      { fr: 'Réponse notée. La partie a avancé entre-temps', en: 'Claim entered. The game moved on meanwhile' },
      'bad',
    );
    return false;
  }

  /** A claim stays good when the other podium or the clock gets in first, unless that changed this seat's claim. */
  private async enter(seat: Seat): Promise<boolean> {
    const board = openBoard(this.game);
    const text = this.drafts.get(seat);
    if (!board || text === undefined) return true;
    const outcome = await this.queue.submit({ type: 'claim', seat, ...readClaim(text, board) });
    const untouched = openBoard(this.game)?.claims[seat]?.answer === board.claims[seat]?.answer;
    if (!outcome.ok && untouched && this.drafts.get(seat) !== undefined && this.queue.catchUp())
      return this.enter(seat);
    if (!outcome.ok) toastRefusal(outcome);
    else if (this.drafts.get(seat) === text) this.drafts.discard(seat);
    return outcome.ok;
  }
}
