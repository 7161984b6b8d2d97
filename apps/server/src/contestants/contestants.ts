import { randomUUID } from 'node:crypto';
import type { Contestant, ContestantEntry } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';

@Injectable()
export class Contestants {
  constructor(private readonly database: Database) {}

  async resolve({ id, name, town = '' }: ContestantEntry): Promise<Contestant> {
    const { contestant } = this.database.prisma;
    const nameKey = foldWord(name);
    const known = await contestant.findFirst({ where: id ? { id } : { nameKey } });
    if (id && !known)
      throw new Refused(404, 'no-such-contestant', {
        fr: 'ce candidat n’existe pas',
        en: 'there is no such contestant',
      });
    const row = known ?? (await contestant.create({ data: { id: randomUUID(), name, nameKey, town } }));
    return { id: row.mergedInto ?? row.id, name: row.name, town: town || row.town, photo: null };
  }
}
