import { forSeats } from '@dcdl/protocol';
import type { Filing, Named, SheetPerson } from '@dcdl/sheets';
import { batchesOf } from '../../runtime/batches.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { LISTED } from '../queries/people.js';
import type { Recordings } from '../recordings/recordings.js';
import { allOf, sql } from '../sql.js';
import type { Part } from './exports.tasks.js';

const GAMES_IN_BATCH = 50;

/**
 * Games under their contestants' present names, then the merges of those people. With `everyone`, for the whole
 * archive, every merge and all those who have not played come too.
 */
export async function* sheetParts(
  database: ArchiveDatabase,
  recordings: Recordings,
  ids: string[],
  everyone = false,
): AsyncGenerator<Part> {
  const [entries, people] = [new Set<string>(), new Set<string>()];
  for (const batch of batchesOf(ids, GAMES_IN_BATCH)) {
    const games = await database.read(({ archivedGame }) => archivedGame.findMany({ where: { id: { in: batch } } }));
    const seated = games.flatMap((game) => [game.contestantA, game.contestantB]).filter((id) => id !== null);
    const known = await database.read(({ contestant }) => contestant.findMany({ where: { id: { in: seated } } }));
    for (const { id, mergedInto } of known) {
      entries.add(id);
      people.add(mergedInto ?? id);
    }
    for (const game of games.sort((one, other) => batch.indexOf(one.id) - batch.indexOf(other.id))) {
      const played = { a: [game.contestantA, game.nameA], b: [game.contestantB, game.nameB] } as const;
      const contestants = forSeats((seat): Named => {
        const [entry, name] = played[seat];
        return known.find(({ id }) => id === entry) ?? { name, town: '' };
      });
      const filing = { contestants, match: game.matchId, status: game.status as Filing['status'] };
      yield { log: await recordings.log(game.id), filing };
    }
  }
  const others = await readPeople(database, everyone);
  const untold = others.filter(({ id, person, mergedInto }) =>
    mergedInto ? everyone || people.has(person) : !entries.has(id),
  );
  if (untold.length > 0) yield { people: untold };
}

/** The merged entries, and with `everyone` those whom no career shows to have played. */
const readPeople = (database: ArchiveDatabase, everyone: boolean) =>
  database.rows<SheetPerson & { id: string; person: string }>(sql`
    SELECT entry.id, c.id AS person, entry.name, entry.town,
      CASE WHEN c.id <> entry.id THEN json_build_object('name', c.name, 'town', c.town) END AS "mergedInto"
    FROM contestants entry JOIN contestants c ON c.id = coalesce(entry.merged_into, entry.id)
    WHERE ${allOf([
      sql`c.id <> entry.id OR (${everyone} AND NOT EXISTS (SELECT FROM careers WHERE contestant_id = c.id))`,
      LISTED,
    ])} ORDER BY entry.name_key, entry.town`);
