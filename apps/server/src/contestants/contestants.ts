import { randomUUID } from 'node:crypto';
import type { Contestant, ContestantDetails, ContestantEntry } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';
import { Queue } from '../runtime/queue.js';

const MOST_FOUND = 100;

const NO_SUCH_CONTESTANT = new Refused(404, 'no-such-contestant', {
  fr: 'ce candidat n’existe pas',
  en: 'there is no such contestant',
});

interface Row {
  id: string;
  name: string;
  town: string;
  photoVersion: string | null;
}

export type Registered = Contestant & { id: string };

const contestantOf = ({ id, name, town, photoVersion }: Row): Registered => ({
  id,
  name,
  town,
  photo: photoVersion && `/api/contestants/${id}/photo?v=${photoVersion}`,
});

/** Everyone who has played or is to play. An entry that was merged stands for the one that it was merged into. */
@Injectable()
export class Contestants {
  /** Two requests for one new name must not make two entries. */
  private readonly queue = new Queue();

  constructor(private readonly database: Database) {}

  private get table() {
    return this.database.prisma.contestant;
  }

  /** By any part of the name, whatever its accents or case. */
  async search(text: string): Promise<Registered[]> {
    const rows = await this.database.query<Row>(
      `SELECT id, name, town, photo_version AS "photoVersion" FROM contestants
       WHERE merged_into IS NULL AND strpos(name_key, $1) > 0 ORDER BY name_key LIMIT $2`,
      [foldWord(text), MOST_FOUND],
    );
    return rows.map(contestantOf);
  }

  async get(id: string): Promise<Registered> {
    const contestant = z.guid().safeParse(id).success && (await this.byIds([id.toLowerCase()])).get(id.toLowerCase());
    if (contestant) return contestant;
    throw NO_SUCH_CONTESTANT;
  }

  async byIds(ids: string[]): Promise<Map<string, Registered>> {
    const rows = await this.database.query<Row & { asked: string }>(
      `SELECT entry.id AS asked, kept.id, kept.name, kept.town, kept.photo_version AS "photoVersion"
       FROM contestants entry JOIN contestants kept ON kept.id = coalesce(entry.merged_into, entry.id)
       WHERE entry.id = ANY($1::uuid[])`,
      [ids],
    );
    return new Map(rows.map((row) => [row.asked, contestantOf(row)]));
  }

  /** Finds a contestant by id or by name, where the town tells namesakes apart, or makes a new one. */
  resolve({ id, name, town = '' }: ContestantEntry): Promise<Registered> {
    return this.queue.run(async () => {
      const namesakes = id ? [] : await this.namesakes(name);
      const knownId =
        id ??
        (namesakes.find((row) => foldWord(row.town) === foldWord(town)) ?? namesakes.find((row) => !town || !row.town))
          ?.id;
      if (!knownId) return this.insert({ name, town });
      const known = await this.get(knownId);
      if (town && !known.town) await this.table.update({ where: { id: known.id }, data: { town } });
      return { ...known, town: town || known.town };
    });
  }

  create(details: ContestantDetails): Promise<Registered> {
    return this.queue.run(async () => {
      await this.refuseTwin(details);
      return this.insert(details);
    });
  }

  update(id: string, details: ContestantDetails): Promise<Registered> {
    return this.queue.run(async () => {
      const kept = await this.get(id);
      await this.refuseTwin(details, kept.id);
      return contestantOf(
        await this.table.update({ where: { id: kept.id }, data: { ...details, nameKey: foldWord(details.name) } }),
      );
    });
  }

  private namesakes(name: string) {
    return this.table.findMany({
      where: { nameKey: foldWord(name) },
      orderBy: [{ mergedInto: { sort: 'asc', nulls: 'first' } }, { id: 'asc' }],
    });
  }

  private async insert(details: ContestantDetails): Promise<Registered> {
    return contestantOf(
      await this.table.create({ data: { id: randomUUID(), ...details, nameKey: foldWord(details.name) } }),
    );
  }

  private async refuseTwin({ name, town }: ContestantDetails, ownId?: string): Promise<void> {
    const twin = (await this.namesakes(name)).find(
      (row) => (row.mergedInto ?? row.id) !== ownId && foldWord(row.town) === foldWord(town),
    );
    if (!twin) return;
    throw new Refused(409, 'contestant-exists', {
      fr: `${twin.name} existe déjà ; pour un homonyme, indiquez une autre ville`,
      en: `${twin.name} is already there; for a namesake, give another town`,
    });
  }
}
