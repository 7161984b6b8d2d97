import {
  AS_RUN_COLUMNS,
  AsRunLine,
  AsRunOptions,
  SheetChoice,
  SheetSearch,
  type GameFilter,
  type KeyInfo,
} from '@dcdl/protocol';
import { SHEET_COLUMNS, TABLE_TYPES } from '@dcdl/sheets';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Refused } from '../../http/refused.js';
import { Holder, Route, Search } from '../../http/route.js';
import { ArchiveDatabase } from '../archive-database.js';
import { findGames, readSummary } from '../queries/games.js';
import { READERS } from '../readers.js';
import { Recordings } from '../recordings/recordings.js';
import { TableFiles } from './table-files.js';

/** A workbook is made in memory. CSV has no limit. */
const MOST_WORKBOOK_GAMES = 5000;
const IDS_IN_BATCH = 500;

const SHEET = { title: 'Parties', columns: SHEET_COLUMNS };

const download = (path: string, summary: string) => ({
  method: 'GET' as const,
  path: `/api/archive/${path}`,
  summary,
  roles: READERS,
  produces: Object.values(TABLE_TYPES),
});

@Controller()
export class ExportsController {
  constructor(
    private readonly database: ArchiveDatabase,
    private readonly recordings: Recordings,
    private readonly files: TableFiles,
  ) {}

  @Route({ ...download('games/:id/sheet', "A game's score sheet, as CSV or XLSX"), query: SheetChoice })
  async sheet(@Param('id') id: string, @Search() { type }: SheetChoice) {
    const game = await readSummary(this.database, id);
    return this.files.file(`game-${game.id}`, type, SHEET, [await this.recordings.log(game.id)]);
  }

  @Route({ ...download('sheets', 'The games of a search in one score sheet, the oldest first'), query: SheetSearch })
  async sheets(@Search() { type, ...filter }: SheetSearch) {
    const ids = await this.allGames(filter, type === 'xlsx' ? MOST_WORKBOOK_GAMES : Infinity);
    return this.files.file('games', type, SHEET, this.logsOf(ids.reverse()));
  }

  @Route({
    ...download('games/:id/as-run', "A game's as-run log, with timecode"),
    query: AsRunOptions,
    response: z.array(AsRunLine),
  })
  async asRun(@Param('id') id: string, @Search() { type, rate }: AsRunOptions, @Holder() holder: KeyInfo) {
    const game = await readSummary(this.database, id);
    const asRun = { ...(await this.recordings.whole(game.id)), rate };
    await this.recordings.admit(holder, 'backstage', asRun.log);
    if (type === 'json') return this.files.json(asRun);
    return this.files.file(`as-run-${game.id}`, type, { title: `As-run ${rate} fps`, columns: AS_RUN_COLUMNS }, [
      asRun,
    ]);
  }

  private async allGames(filter: GameFilter, most: number): Promise<string[]> {
    const ids: string[] = [];
    for (let after: string | undefined; ;) {
      const { items, next } = await findGames(this.database, { ...filter, after, limit: IDS_IN_BATCH });
      if (ids.push(...items) > most) {
        throw new Refused(400, 'too-many-games', {
          fr: `Un classeur contient au plus ${most} parties ; restreignez la recherche, ou choisissez le CSV`,
          en: `A workbook holds at most ${most} games; narrow the search, or choose CSV`,
        });
      }
      if (!next) return ids;
      after = next;
    }
  }

  private async *logsOf(ids: string[]): AsyncGenerator<string> {
    for (const id of ids) yield this.recordings.log(id);
  }
}
