import { randomUUID } from 'node:crypto';
import { setImmediate as breathe } from 'node:timers/promises';
import type { BankEntry, BankImport, Question, Refusal } from '@dcdl/protocol';
import { FORMATS, isRefusal } from '@dcdl/rules';
import { foldWord } from '@dcdl/solver';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';
import { Queue } from '../runtime/queue.js';
import { Bank, stocked, type Stocked } from './bank.js';
import { Usage, type Airing } from './usage.js';
import { Workshop } from './workshop.js';

export const MOST_QUESTIONS = 10_000;

export const BANK_FULL = new Refused(413, 'bank-full', {
  fr: `la banque tient ${MOST_QUESTIONS} questions au plus`,
  en: `the bank holds at most ${MOST_QUESTIONS} questions`,
});

const KNOWN = new Refused(409, 'question-exists', {
  fr: 'cette question est déjà dans la banque',
  en: 'this question is already in the bank',
});

/** The embedded database has one connection, on the server's thread: a live game's commands pass between slices. */
const SLICE = 50;

const INSERT = `INSERT INTO bank_questions (id, question, import_id)
  SELECT id, question, $2::uuid FROM jsonb_to_recordset($1::text::jsonb) AS given (id text, question jsonb)
  ON CONFLICT (id) DO UPDATE SET question = excluded.question, import_id = excluded.import_id`;

const insert = (questions: Stocked[], importId: string | null = null) => ({
  sql: INSERT,
  params: [JSON.stringify(questions.map(({ id, question }) => ({ id, question }))), importId],
});

/** Changes the bank, one change at a time. */
@Injectable()
export class BankEditor {
  private readonly queue = new Queue();

  constructor(
    private readonly database: Database,
    private readonly bank: Bank,
    private readonly usage: Usage,
    private readonly workshop: Workshop,
  ) {}

  /** By the television rules. A sprint's word may have the length of any format. */
  verify(question: Question): Promise<Question | Refusal> {
    const { prompt, solution } = question;
    const { length } = foldWord((prompt.kind === 'sprint-letters' && prompt.letters) || (solution[0] ?? ''));
    const { tv } = FORMATS;
    const count = prompt.kind === 'sprint-letters' && length >= 5 && length <= 12 ? length : tv.letters.count;
    return this.workshop.verify({ ...tv, letters: { ...tv.letters, count } }, question);
  }

  /** Adds a question, or puts it in the place of another. */
  async put(typed: Question, replacedId?: string): Promise<BankEntry> {
    const question = await this.verify(typed);
    if (isRefusal(question)) throw Refused.by(422, question);
    const added = stocked(question);
    return this.queue.run(async () => {
      const replaced = replacedId === undefined ? [] : [this.bank.get(replacedId).id];
      if (added.id !== replacedId && this.bank.has(added.id)) throw KNOWN;
      if (this.bank.size - replaced.length >= MOST_QUESTIONS) throw BANK_FULL;
      await this.usage.lookUp([added.id]);
      await this.database.write([...replaced.flatMap(removal), insert([added])]);
      this.bank.change(replaced, [added]);
      return this.bank.get(added.id);
    });
  }

  remove(id: string): Promise<BankEntry> {
    return this.queue.run(async () => {
      const entry = this.bank.get(id);
      await this.database.write(removal(id));
      this.bank.change([id], []);
      return entry;
    });
  }

  /** All or none: the questions count only once the last statement has ended their import. */
  addAll(questions: Stocked[], airings: Airing[]): Promise<BankImport> {
    return this.queue.run(async () => {
      const added = [
        ...new Map(questions.filter(({ id }) => !this.bank.has(id)).map((each) => [each.id, each])).values(),
      ];
      if (this.bank.size + added.length > MOST_QUESTIONS) throw BANK_FULL;
      const importId = randomUUID();
      await this.database.write([{ sql: 'INSERT INTO pending_bank_imports (id) VALUES ($1)', params: [importId] }]);
      await inSlices(added, async (slice) => {
        await this.database.write([insert(slice, importId)]);
        await this.usage.lookUp(slice.map(({ id }) => id));
      });
      await inSlices(airings, (slice) => this.database.write(this.usage.record(slice)));
      await this.database.write([{ sql: 'DELETE FROM pending_bank_imports WHERE id = $1', params: [importId] }]);
      this.bank.change([], added);
      return { added: added.length, known: questions.length - added.length };
    });
  }
}

/** The question may be the starter's, or stand in for one that would otherwise come back. */
const removal = (id: string) => [
  { sql: 'DELETE FROM bank_questions WHERE id = $1', params: [id] },
  { sql: 'INSERT INTO withdrawn_questions (id) VALUES ($1) ON CONFLICT DO NOTHING', params: [id] },
];

export async function inSlices<Item>(items: Item[], work: (slice: Item[]) => unknown, size = SLICE): Promise<void> {
  for (let start = 0; start < items.length; start += size) {
    await work(items.slice(start, start + size));
    await breathe();
  }
}
