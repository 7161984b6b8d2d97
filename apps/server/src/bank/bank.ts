import {
  RaceKind,
  type BankEntry,
  type BankPage,
  type BankSearch,
  type BankStatus,
  type Question,
} from '@dcdl/protocol';
import { STARTER_BANK } from '@dcdl/rules';
import { foldWord } from '@dcdl/solver';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';
import { idOfQuestion } from './question-ids.js';
import { Usage } from './usage.js';

export interface Stocked {
  id: string;
  question: Question;
  starter: boolean;
  /** All that a search can find it by, folded. */
  text: string;
}

/** A live game draws among this many of a kind at most, so that dealing takes no longer with a large bank. */
const MOST_OFFERED = 250;

/** Once every question of a kind is used, a live game draws among this many that aired longest ago. */
const OLDEST_OFFERED = 10;

export const stocked = (question: Question, starter = false): Stocked => ({
  id: idOfQuestion(question),
  question,
  starter,
  text: foldWord([...question.solution, ...Object.values({ ...question.prompt, kind: '' })].join('|')),
});

/** The starter questions and the studio's own, in memory. `BankEditor` changes them. */
@Injectable()
export class Bank {
  private questions = new Map<string, Stocked>();
  private offer: { version: number; questions: Question[] } | undefined;

  constructor(
    private readonly database: Database,
    private readonly usage: Usage,
  ) {
    database.onActive(() => this.load());
  }

  get size(): number {
    return this.questions.size;
  }

  /** What a live game may deal. */
  unused(): readonly Question[] {
    const { version } = this.usage;
    if (this.offer?.version !== version) {
      this.offer = {
        version,
        questions: RaceKind.options.flatMap((kind) => this.offerOf(kind)).map(({ question }) => question),
      };
    }
    return this.offer.questions;
  }

  /** Those that have not aired and that no episode holds. */
  free(kind: RaceKind): Stocked[] {
    return this.all(kind).filter(({ id }) => this.statusOf(id) === 'free');
  }

  /** The oldest first. */
  all(kind?: RaceKind): Stocked[] {
    return [...this.questions.values()].filter(({ question }) => !kind || question.prompt.kind === kind);
  }

  has(id: string): boolean {
    return this.questions.has(id);
  }

  get(id: string): BankEntry {
    const found = this.questions.get(id);
    if (!found)
      throw new Refused(404, 'no-such-question', {
        fr: 'cette question n’est pas dans la banque',
        en: 'this question is not in the bank',
      });
    const { question, starter } = found;
    return {
      id,
      question,
      starter,
      status: this.statusOf(id),
      airedAt: this.usage.airedAt(id),
      episode: this.usage.holders(id)[0] ?? null,
    };
  }

  /** The studio's newest questions first, then the starter's. */
  async search({ search, kind, status, offset, limit }: BankSearch): Promise<BankPage> {
    await this.usage.readReservations();
    const wanted = foldWord(search);
    const found = this.all(kind).filter(
      ({ id, text }) => text.includes(wanted) && (!status || this.statusOf(id) === status),
    );
    const ordered = [...found.filter(({ starter }) => !starter).reverse(), ...found.filter(({ starter }) => starter)];
    return {
      entries: ordered.slice(offset, offset + limit).map(({ id }) => this.get(id)),
      matches: found.length,
      stock: RaceKind.options.map((each) => ({
        kind: each,
        free: this.free(each).length,
        total: this.all(each).length,
      })),
    };
  }

  /** Follows a change that is committed. */
  change(removed: string[], added: Stocked[]): void {
    for (const id of removed) this.questions.delete(id);
    for (const each of added) this.questions.set(each.id, each);
    this.offer = undefined;
  }

  private statusOf(id: string): BankStatus {
    if (this.usage.airedAt(id) !== null) return 'aired';
    return this.usage.holders(id).length > 0 ? 'reserved' : 'free';
  }

  private offerOf(kind: RaceKind): Stocked[] {
    const free = this.free(kind);
    if (free.length > 0) return free.slice(-MOST_OFFERED);
    return this.all(kind)
      .filter(({ id }) => this.usage.holders(id).length === 0)
      .map((each) => ({ each, at: this.usage.airedAt(each.id) ?? 0 }))
      .sort((one, other) => one.at - other.at)
      .slice(0, OLDEST_OFFERED)
      .map(({ each }) => each);
  }

  private async load(): Promise<void> {
    const own = await this.database.query<{ question: Question }>(
      `SELECT question FROM bank_questions WHERE NOT EXISTS (SELECT FROM pending_bank_imports WHERE id = import_id) ORDER BY created_at, id`,
    );
    const withdrawn = await this.database.query<{ id: string }>('SELECT id FROM withdrawn_questions');
    this.questions = new Map();
    this.change(
      [],
      STARTER_BANK.map((question) => stocked(question, true)),
    );
    this.change(
      withdrawn.map(({ id }) => id),
      own.map(({ question }) => stocked(question)),
    );
    await this.usage.load([...this.questions.keys()]);
  }
}
