import { randomUUID } from 'node:crypto';
import { located, type ArchiveSheet, type Place } from '@dcdl/sheets';
import { foldWord } from '@dcdl/solver';
import { personOf, whoIsMeant, type Namesake } from '../../contestants/namesakes.js';
import { batchesOf } from '../../runtime/batches.js';
import { Refused } from '../../runtime/refused.js';
import type { ArchiveDatabase } from '../archive-database.js';
import type { Mention } from './sheet-games.js';

const NAMES_IN_BATCH = 200;

export interface Entry extends Namesake {
  /** `placed`: it is stored, and the file gives it the town that it lacked. */
  state: 'stored' | 'placed' | 'new';
}

/** Who the names of a file are: people of the archive, or new ones. */
export class Roster {
  /** The entries that the import will write. */
  readonly changed = new Set<Entry>();
  private readonly byName = new Map<string, Entry[]>();

  static async of(database: ArchiveDatabase, mentions: Mention[]): Promise<Roster> {
    const roster = new Roster();
    const byName = new Map<string, Mention[]>();
    for (const mention of mentions) listIn(byName, mention.name).push(mention);
    for (const names of batchesOf([...byName.keys()], NAMES_IN_BATCH)) {
      const stored = await database.read(({ contestant }) =>
        contestant.findMany({
          where: { nameKey: { in: names } },
          orderBy: [{ mergedInto: { sort: 'asc', nulls: 'first' } }, { id: 'asc' }],
        }),
      );
      for (const entry of stored) listIn(roster.byName, entry.name).push({ ...entry, state: 'stored' });
    }
    for (const namesakes of byName.values()) roster.meet(namesakes);
    return roster;
  }

  /** The stored entries that bear a name. */
  stored(name: string): string[] {
    return listIn(this.byName, name).flatMap(({ id, state }) => (state === 'new' ? [] : id));
  }

  /** Refuses a name that several people bear, when no town says which. */
  find({ name, town }: Pick<Mention, 'name' | 'town'>, place: Place): Entry {
    try {
      const entry = whoIsMeant(listIn(this.byName, name), town);
      if (entry) return entry;
      throw new Error('a name that the file does not hold');
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      throw new Refused(400, error.refusal.reason, located(place, error.refusal.message));
    }
  }

  use(entry: Entry): void {
    if (entry.state !== 'stored') this.changed.add(entry);
  }

  /** An entry that the archive has already stays as it is: it may have been separated on purpose. */
  addPeople(people: ArchiveSheet['people']): void {
    for (const { place, mergedInto, ...named } of people) {
      const entry = this.find(named, place);
      const kept = mergedInto && this.find(mergedInto, place);
      if (entry.state !== 'new') continue;
      this.use(entry);
      if (!kept || personOf(kept) === entry.id) continue;
      this.use(kept);
      for (const each of this.changed) if (personOf(each) === entry.id) each.mergedInto = personOf(kept);
    }
  }

  /** Each town is another person. A name with no town is one of them, unless an export lists it apart. */
  private meet(mentions: Mention[]): void {
    const [first] = mentions;
    const entries = listIn(this.byName, first?.name ?? '');
    const isFrom = (town: string) => (entry: { town: string }) => foldWord(entry.town) === foldWord(town);
    const towns = new Set(mentions.map(({ town }) => foldWord(town)).filter(Boolean));
    const apart = towns.size > 0 && mentions.some(({ town, exactly }) => exactly && !town);
    const add = ({ name, town }: Mention) =>
      entries.push({ id: randomUUID(), name, town, mergedInto: null, state: 'new' });

    for (const mention of mentions.filter(({ town }) => town)) {
      if (entries.some(isFrom(mention.town))) continue;
      const unplaced = towns.size === 1 && !apart ? entries.find(isFrom('')) : undefined;
      if (unplaced) Object.assign(unplaced, { town: mention.town, state: 'placed' });
      else add(mention);
    }
    const townless = mentions.find(({ town }) => !town);
    if (townless && (entries.length === 0 || (apart && !entries.some(isFrom(''))))) add(townless);
  }
}

function listIn<Item>(lists: Map<string, Item[]>, name: string): Item[] {
  const key = foldWord(name);
  const list = lists.get(key) ?? [];
  lists.set(key, list);
  return list;
}
