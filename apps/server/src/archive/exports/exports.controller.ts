import {
  AS_RUN_COLUMNS,
  AsRunLine,
  AsRunOptions,
  SheetChoice,
  SheetSearch,
  type GameFilter,
  type SheetType,
} from '@dcdl/protocol';
import { SHEET_COLUMNS, TABLE_TYPES } from '@dcdl/sheets';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { GameStore } from '../../games/game-store.js';
import { Refused } from '../../http/refused.js';
import { Route, Search } from '../../http/route.js';
import { ArchiveDatabase } from '../archive-database.js';
import { findGames, readSummary } from '../queries/games.js';
import { READERS } from '../readers.js';
import { asRunLog } from './as-run.js';
import { tableFile } from './table-file.js';

/** A workbook is made in memory. CSV has no limit. */
const MOST_WORKBOOK_GAMES = 5000;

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
    private readonly store: GameStore,
  ) {}

  @Route({ ...download('games/:id/sheet', "A game's score sheet, as CSV or XLSX"), query: SheetChoice })
  async sheet(@Param('id') id: string, @Search() { type }: SheetChoice) {
    const game = await readSummary(this.database, id);
    return this.sheetFile(`game-${game.id}`, type, [game.id]);
  }

  @Route({ ...download('sheets', 'The games of a search in one score sheet, the oldest first'), query: SheetSearch })
  async sheets(@Search() { type, ...filter }: SheetSearch) {
    const ids = await this.allGames(filter, type === 'xlsx' ? MOST_WORKBOOK_GAMES : Infinity);
    return this.sheetFile('games', type, ids.reverse());
  }

  @Route({
    ...download('games/:id/as-run', "A game's as-run log, with timecode"),
    query: AsRunOptions,
    response: z.array(AsRunLine),
  })
  async asRun(@Param('id') id: string, @Search() { type, rate }: AsRunOptions) {
    const { database, store } = this;
    const game = await readSummary(database, id);
    const log = await database.inTurn(() => store.log(game.id));
    const airLog = await database.inTurn(() => store.airLog(game.id));
    const lines = await database.inTurn(async () => asRunLog(log, airLog, rate));
    if (type === 'json') return lines;
    const rows = lines.map((line) => AS_RUN_COLUMNS.map((column) => line[column]));
    return tableFile(`as-run-${game.id}`, type, { title: `As-run ${rate} fps`, columns: AS_RUN_COLUMNS }, [rows]);
  }

  private async allGames(filter: GameFilter, most: number): Promise<string[]> {
    const ids: string[] = [];
    for (let after: string | undefined; ;) {
      const { items, next } = await findGames(this.database, { ...filter, after, limit: 149 });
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

  private sheetFile(name: string, type: SheetType, ids: string[]) {
    const { database, store } = this;
    async function* parts() {
      for (const id of ids) yield database.inTurn(() => store.logAsJson(id));
    }
    return tableFile(name, type, { title: 'Parties', columns: SHEET_COLUMNS }, parts());
  }
}
