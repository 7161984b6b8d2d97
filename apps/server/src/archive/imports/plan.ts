import { randomUUID } from 'node:crypto';
import { forSeats, type ImportReport, type PerSeat, type Points } from '@dcdl/protocol';
import { located } from '@dcdl/sheets';
import { Refused } from '../../http/refused.js';
import type { ArchiveDatabase } from '../archive-database.js';
import { Pace } from '../pace.js';
import { isVisible, sql, uuids } from '../sql.js';
import type { PackedGame } from './score-sheets.worker.js';
import { SAME_PERSON } from './sheet-games.js';

const MOST_LISTED = 100;

/** What an import would add. */
export interface Plan {
  games: { log: Uint8Array; contestants: PerSeat<string | null> }[];
  newContestants: { id: string; name: string; name_key: string; town: string }[];
  /** Everyone who plays in those games. */
  entries: Set<string>;
  report: ImportReport;
}

export async function planImport(database: ArchiveDatabase, games: PackedGame[]): Promise<Plan> {
  const counts = { added: 0, known: 0, rounds: 0, contestants: 0, differences: 0 };
  const report: ImportReport = { stored: false, counts, games: [], newContestants: [], warnings: [], differences: [] };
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

  await database.eachSlice(games, new Pace(20, 200), async (slice) => {
    const keys = slice
      .flatMap(({ people }) => [people.a?.key, people.b?.key])
      .filter((key) => key && !entries.has(key));
    const found = await database.rows<{ key: string; id: string; person: string }>(sql`
      SELECT key, c.* FROM json_array_elements_text(${JSON.stringify([...new Set(keys)])}::text::json) key, LATERAL (
        SELECT id, coalesce(merged_into, id) AS person FROM contestants WHERE name_key = key
        ORDER BY merged_into NULLS FIRST, id LIMIT 1
      ) c`);
    for (const { key, ...entry } of found) entries.set(key, entry);
    const archived = await database.rows<Points & { id: string }>(sql`
      SELECT g.* FROM unnest(${uuids(slice.map(({ summary }) => summary.id))}) wanted,
      LATERAL (SELECT id, total_a AS a, total_b AS b FROM games WHERE id = wanted LIMIT 1) g WHERE ${isVisible(sql`g.id`)}`);
    for (const { id, ...total } of archived) totals.set(id, total);
    slice.forEach(take);
  });
  return plan;
}

const otherScore = ({ a, b }: Points) => ({
  fr: `les archives ont déjà cette partie, avec un autre score (${a} – ${b}), qui reste. Pour en faire une nouvelle partie, changez sa colonne game.`,
  en: `the archive already has this game with another score (${a} – ${b}), which stays. To add it as a new game, change its game column.`,
});
