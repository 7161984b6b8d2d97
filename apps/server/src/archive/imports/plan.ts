import { randomUUID } from 'node:crypto';
import { forSeats, SEATS, type ImportReport, type Points } from '@dcdl/protocol';
import { located } from '@dcdl/sheets';
import { Refused } from '../../runtime/refused.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { batchesOf } from '../batches.js';
import { isVisible, sql, uuids } from '../sql.js';
import type { NewGame, PackedGame } from './imports.tasks.js';
import type { ReadFile } from './read-games.js';
import { SAME_PERSON } from './sheet-games.js';

const MOST_LISTED = 100;
const GAMES_IN_BATCH = 100;

/** What an import would add. */
export interface Plan {
  games: NewGame[];
  newContestants: { id: string; name: string; name_key: string; town: string }[];
  /** Everyone who plays in those games. */
  entries: Set<string>;
  report: ImportReport;
}

export async function planImport(database: ArchiveDatabase, { games, encoding }: ReadFile): Promise<Plan> {
  const counts = { added: 0, known: 0, rounds: 0, contestants: 0, differences: 0 };
  const report: ImportReport = {
    stored: false,
    encoding,
    counts,
    games: [],
    newContestants: [],
    warnings: [],
    differences: [],
  };
  const plan: Plan = { games: [], newContestants: [], entries: new Set(), report };
  const list = <T>(listed: T[], more: T[]) => listed.push(...more.slice(0, MOST_LISTED - listed.length));
  const totals = new Map<string, Points>();
  const entries = new Map<string, { id: string; person: string }>();

  function entryFor({ key, name, town }: NonNullable<PackedGame['people']['a']>) {
    const known = entries.get(key);
    if (known) return known;
    const id = randomUUID();
    counts.contestants = plan.newContestants.push({ id, name, name_key: key, town });
    list(report.newContestants, [name]);
    entries.set(key, { id, person: id });
    return { id, person: id };
  }

  function take({ summary, people, differences, warnings, log }: PackedGame): void {
    const place = { row: summary.row, sheet: null };
    const archived = totals.get(summary.id);
    list(report.games, [{ ...summary, known: archived !== undefined }]);
    if (archived) {
      counts.known++;
      const differs = archived.a !== summary.total.a || archived.b !== summary.total.b;
      if (differs) list(report.warnings, [located(place, otherScore(archived))]);
      return;
    }
    const seated = forSeats((seat) => people[seat] && entryFor(people[seat]));
    if (seated.a && seated.a.person === seated.b?.person) {
      throw new Refused(400, 'bad-value', located(place, SAME_PERSON, { column: 'name_b', value: summary.names.b }));
    }
    const contestants = forSeats((seat) => seated[seat]?.id ?? null);
    for (const id of Object.values(contestants)) if (id) plan.entries.add(id);
    totals.set(summary.id, summary.total);
    counts.added = plan.games.push({ log, contestants });
    counts.rounds += summary.rounds;
    counts.differences += differences.length;
    list(report.differences, differences);
    list(report.warnings, warnings);
  }

  for (const batch of batchesOf(games, GAMES_IN_BATCH)) {
    const keys = batch.flatMap(({ people }) => SEATS.flatMap((seat) => people[seat]?.key ?? []));
    const found = await database.read(({ contestant }) =>
      contestant.findMany({
        where: { nameKey: { in: keys } },
        orderBy: [{ mergedInto: { sort: 'asc', nulls: 'first' } }, { id: 'asc' }],
      }),
    );
    for (const { nameKey, id, mergedInto } of found)
      if (!entries.has(nameKey)) entries.set(nameKey, { id, person: mergedInto ?? id });
    const archived = await database.rows<Points & { id: string }>(sql`
      SELECT id, total_a AS a, total_b AS b FROM games g
      WHERE id = ANY(${uuids(batch.map(({ summary }) => summary.id))}) AND ${isVisible(sql`g.id`)}`);
    for (const { id, ...total } of archived) totals.set(id, total);
    batch.forEach(take);
  }
  return plan;
}

const otherScore = ({ a, b }: Points) => ({
  fr: `les archives ont déjà cette partie, avec un autre score (${a} – ${b}), qui reste. Pour en faire une nouvelle partie, changez sa colonne game.`,
  en: `the archive already has this game with another score (${a} – ${b}), which stays. To add it as a new game, change its game column.`,
});
