import { setImmediate, setTimeout } from 'node:timers/promises';
import type { PrismaClient } from '@dcdl/prisma';
import type { Refusal } from '@dcdl/protocol';
import { Refused } from '../http/refused.js';
import { Signal } from '../runtime/signal.js';
import { STANDBY, troubleIn, UNREACHABLE } from './trouble.js';

export interface Statement {
  sql: string;
  params?: unknown[];
}

/** One connection, inside a transaction. */
export interface Session {
  query<Row>(sql: string, params?: unknown[]): Promise<Row[]>;
  /** Runs several statements, with no parameters. */
  script(sql: string): Promise<void>;
}

/** Only an `active` server writes. One is on `standby` while another is active, and `down` while it has no database. */
export type Duty = 'active' | 'standby' | 'down';

/** What a server tells the others that share its database. */
export interface Introduction {
  origins: string[];
  aliases: string[];
  keyHash: string;
}

/** PostgreSQL, embedded or on a server. */
export abstract class Database {
  abstract readonly kind: 'embedded' | 'server';
  /** Read it at each use: the client is replaced when an embedded database is opened again. */
  abstract readonly prisma: PrismaClient;

  duty: Duty = 'down';
  /** The other servers heard of since start-up, by their first origin. */
  readonly peers = new Map<string, Introduction>();
  /** The duty, the trouble or the peers changed. */
  readonly changed = new Signal();

  private failure: Refusal | null = null;
  private readonly commits = new Set<Promise<void>>();
  private readonly loaders: (() => Promise<void>)[] = [];

  abstract query<Row>(sql: string, params?: unknown[]): Promise<Row[]>;
  /** The first value of the first row: a text, which may be long. */
  abstract text(sql: string, params: (string | null)[]): Promise<string | null>;
  abstract transaction<T>(work: (session: Session) => Promise<T>): Promise<T>;
  /** Becomes active, or goes on standby, and keeps watch from then on. */
  abstract takeUpDuty(introduce: () => Introduction): Promise<void>;
  abstract close(): Promise<void>;
  protected abstract commit(statements: Statement[]): Promise<void>;

  /** What keeps this server from recording, in words for the operator. */
  get trouble(): Refusal | null {
    if (this.duty === 'active') return this.failure;
    return this.duty === 'standby' ? STANDBY : (this.failure ?? UNREACHABLE);
  }

  /**
   * Runs `load` each time this server becomes active, before it takes commands: at start-up, after the database came
   * back, and on taking over. Whatever is kept in memory must be read again there.
   */
  onActive(load: () => Promise<void>): void {
    this.loaders.push(load);
  }

  /** Commits the statements together, in order. Once it resolves they are durable. */
  write(statements: Statement[]): Promise<void> {
    const commit = this.writeInBackground(statements);
    const forget = () => this.commits.delete(commit);
    this.commits.add(commit);
    commit.then(forget, forget);
    return commit;
  }

  /** The same, for work to which nothing need give way. */
  async writeInBackground(statements: Statement[]): Promise<void> {
    if (this.duty !== 'active') throw Refused.by(503, this.trouble ?? UNREACHABLE);
    try {
      await this.commit(statements);
    } catch (error) {
      const trouble = troubleIn(error);
      if (!trouble) throw error;
      this.enter(this.duty, trouble);
      throw Refused.by(503, trouble);
    }
    this.enter(this.duty, null);
  }

  /** Lets the commits under way end and be shown. Each takes several turns of the event loop, and would wait at each. */
  async giveWay(mostMs = 50): Promise<void> {
    if (this.commits.size === 0) return;
    await Promise.race([Promise.allSettled(this.commits), setTimeout(mostMs, null, { ref: false })]);
    await setImmediate();
  }

  protected async activate(): Promise<void> {
    for (const load of this.loaders) await load();
    this.enter('active', null);
  }

  protected enter(duty: Duty, failure = this.failure): void {
    if (duty === this.duty && failure === this.failure) return;
    this.duty = duty;
    this.failure = failure;
    this.changed.emit();
  }
}
