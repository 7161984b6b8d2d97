import { forSeats, nameAndTown, SEATS, type ImportReport, type PerSeat } from '@dcdl/protocol';
import { located } from '@dcdl/sheets';
import { personOf } from '../../contestants/namesakes.js';
import { Refused } from '../../runtime/refused.js';
import { idFrom } from '../content-id.js';
import type { JobContext } from '../jobs.js';
import type { Recordings } from '../recordings/recordings.js';
import { isUuid } from '../sql.js';
import { compareDetails, type Details } from './details.js';
import type { NewGame, PackedGame } from './imports.tasks.js';
import type { ReadFile } from './read-games.js';
import { Recognition } from './recognition.js';
import { otherScore, Reporter, WAS_REMOVED } from './report.js';
import { Roster, type Entry } from './roster.js';
import { SAME_PERSON } from './sheet-games.js';
import { timesOfDay } from './times-of-day.js';
import { readVersions, type Version } from './versions.js';

/** What an import would write. */
export interface Plan {
  games: NewGame[];
  contestants: Entry[];
  /** Everyone who plays in those games, or in the ones that they replace. */
  entries: Set<string>;
  report: ImportReport;
}

export async function planImport(
  { database, workers, progress }: JobContext,
  recordings: Recordings,
  { games, people, encoding }: ReadFile,
  replace: boolean,
): Promise<Plan> {
  const listed = people.flatMap((person) => [person, person.mergedInto ?? person]);
  const roster = await Roster.of(database, [
    ...games.flatMap((game) => SEATS.flatMap((seat) => game.people[seat] ?? [])),
    ...listed.map(({ name, town }) => ({ name, town, exactly: true })),
  ]);
  roster.addPeople(people);
  const recognition = new Recognition(await readVersions(database, games, roster), games);
  const timeOf = await timesOfDay(database, games);
  const reporter = new Reporter(encoding);
  const plan: Plan = { games: [], contestants: [], entries: new Set(), report: reporter.report };
  const seen = new Set<string>();

  async function compare(game: PackedGame, version: Version): Promise<Details> {
    // An id that is a hash of the cells says that they have not changed.
    if (version.sheet_id === game.summary.id && !isUuid(game.label)) return compareDetails(game, null, version);
    const details = compareDetails(game, seat(game, roster), version);
    const archived = await recordings.log(version.id);
    details.changes.push(...(await workers.run('changesInSheet', { archived, packed: game.log })));
    return details;
  }

  function add(game: PackedGame, versions: Version[], kept: Details['kept'] = {}): NewGame['setup'] {
    const { id: sheetId, season } = game.summary;
    const contestants = { ...kept.contestants };
    const seated = SEATS.every((each) => contestants[each] ?? !game.people[each]) ? null : seat(game, roster);
    for (const each of SEATS) {
      const [entry, mention] = [seated?.[each], game.people[each]];
      if (contestants[each] || !entry || !mention) continue;
      roster.use(entry);
      contestants[each] = { id: entry.id, name: mention.name, town: mention.town, photo: null };
    }
    const id = versions.some((version) => version.id === sheetId) ? idFrom(`${sheetId} ${versions.length}`) : sheetId;
    const setup = { id, season, match: game.match, ...kept, playedAt: kept.playedAt ?? timeOf(game), contestants };
    const source = { sheet_id: sheetId, label: game.label, first_id: versions[0]?.first_id ?? null };
    plan.games.push({ log: game.log, setup, source });
    for (const played of [contestants, ...versions])
      for (const entry of SEATS.map((each) => played[each]?.id)) if (entry) plan.entries.add(entry);
    return setup;
  }

  for (const [index, game] of games.entries()) {
    progress('reading', index, games.length);
    const place = { row: game.summary.row, sheet: null };
    const versions = recognition.versionsOf(game);
    const shown = versions.find(({ removed }) => !removed);
    const version = shown ?? versions.find(({ removed }) => removed === 'alone');
    const twice = seen.has(versions[0]?.first_id ?? game.summary.id);
    seen.add(versions[0]?.first_id ?? game.summary.id);
    const details = version && !twice ? await compare(game, version) : null;

    if (twice || details?.changes.length === 0 || shown?.status === 'playing') {
      reporter.game(game, { id: version?.id ?? game.summary.id }, false, null);
      if (version && !shown) reporter.warn([located(place, WAS_REMOVED)]);
      continue;
    }
    const mends = shown &&
      details && { id: shown.id, total: { a: shown.total_a, b: shown.total_b }, changes: details.changes };
    if (mends && !replace) {
      reporter.game(game, { id: mends.id }, false, mends);
      if (SEATS.some((each) => mends.total[each] !== game.summary.total[each]))
        reporter.warn([located(place, otherScore(mends.total))]);
      continue;
    }
    const { id, playedAt, season } = add(game, versions, details?.kept);
    reporter.game(game, { id, playedAt, season }, true, mends ?? null);
  }
  plan.contestants = [...roster.changed];
  reporter.newContestants(plan.contestants.filter(({ state }) => state === 'new').map(nameAndTown));
  return plan;
}

function seat({ people, summary }: PackedGame, roster: Roster): PerSeat<Entry | null> {
  const place = { row: summary.row, sheet: null };
  const { a, b } = forSeats((each) => people[each] && roster.find(people[each], place));
  if (!a || !b || personOf(a) !== personOf(b)) return { a, b };
  throw new Refused(400, 'bad-value', located(place, SAME_PERSON, { column: 'name_b', value: summary.names.b }));
}
