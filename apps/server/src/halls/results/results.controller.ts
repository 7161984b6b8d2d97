import type { Parsed, SheetType } from '@dcdl/protocol';
import { TABLE_TYPES, type Table } from '@dcdl/sheets';
import { Controller, Param, StreamableFile } from '@nestjs/common';
import { Route, Search } from '../../http/route.js';
import { WorkerPool } from '../../workers/worker-pool.js';
import { HallArchive } from './hall-archive.js';

const COLUMNS = ['rank', 'name', 'total', 'tops', 'percent_of_top'];

@Controller()
export class ResultsController {
  constructor(
    private readonly archive: HallArchive,
    private readonly workers: WorkerPool,
  ) {}

  @Route('GET /api/archive/halls')
  list() {
    return this.archive.list();
  }

  @Route('GET /api/archive/halls/:id')
  async results(@Param('id') id: string, @Search() { type }: Parsed<'GET /api/archive/halls/:id', 'query'>) {
    const results = await this.archive.results(id);
    if (type === 'json') return results;
    return this.file('results', type, {
      title: results.hall.name,
      columns: [...COLUMNS, ...results.draws.map((draw, index) => `${index + 1}. ${draw}`)],
      rows: results.players.map((each) => [
        each.rank,
        each.name,
        each.total,
        each.tops,
        each.percentOfTop,
        ...each.points,
      ]),
    });
  }

  @Route('GET /api/archive/hall-standings')
  async standings(@Search() { season, audience, type }: Parsed<'GET /api/archive/hall-standings', 'query'>) {
    const standings = await this.archive.season(season, audience === 'true');
    if (type === 'json') return standings;
    return this.file('standings', type, {
      title: season,
      columns: [...COLUMNS, 'halls'],
      rows: standings.map((each) => [each.rank, each.name, each.total, each.tops, each.percentOfTop, each.halls]),
    });
  }

  @Route('GET /api/archive/hall-history')
  history(@Search() { name }: { name: string }) {
    return this.archive.history(name);
  }

  private async file(name: string, type: SheetType, table: Table): Promise<StreamableFile> {
    const options = { type: TABLE_TYPES[type], disposition: `attachment; filename="${name}.${type}"` };
    return new StreamableFile(await this.workers.run('tableFile', { table, type }), options);
  }
}
