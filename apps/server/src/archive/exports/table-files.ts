import { Readable } from 'node:stream';
import type { SheetType } from '@dcdl/protocol';
import { TABLE_TYPES, writeTable } from '@dcdl/sheets';
import { Injectable, StreamableFile, type OnModuleDestroy } from '@nestjs/common';
import { jsonFile } from '../../http/json-file.js';
import { JobThread } from '../../runtime/job-thread.js';
import { Queue } from '../../runtime/queue.js';
import type { AsRun, Heading, Part, TableJobs } from './tables.worker.js';

/** One game's, at hand, or those of many games, read as they are needed. */
type Parts = [Part] | AsyncIterable<Part>;

/** Downloads, made on two other threads however many are asked for. */
@Injectable()
export class TableFiles implements OnModuleDestroy {
  private readonly shared = new JobThread<TableJobs>('tables');
  private readonly largeWorkbooks = new Queue();

  /** CSV is sent as its rows come. `name` is ASCII. */
  async file(name: string, type: SheetType, heading: Heading, parts: Parts): Promise<StreamableFile> {
    const options = { type: TABLE_TYPES[type], disposition: `attachment; filename="${name}.${type}"` };
    if (type === 'xlsx') return new StreamableFile(await this.workbook(heading, parts), options);
    const file = new StreamableFile(Readable.from(this.csv(heading, parts), { objectMode: false }), options);
    // A file that was cut short must not look whole.
    return file.setErrorHandler((_, response) => (response as unknown as Readable).destroy());
  }

  async json(game: AsRun): Promise<StreamableFile> {
    return jsonFile(await this.shared.run('json', game));
  }

  onModuleDestroy(): Promise<void> {
    return this.shared.close();
  }

  private async *csv(heading: Heading, parts: Parts): AsyncGenerator<Uint8Array | string> {
    yield await writeTable({ ...heading, rows: [] }, 'csv');
    for await (const part of parts) yield this.shared.run('csv', part);
  }

  /** A large one has a thread of its own, whose memory is given back at its end. */
  private workbook(heading: Heading, parts: Parts): Promise<Uint8Array> {
    if (Array.isArray(parts)) return this.shared.run('workbookOfGame', { heading, part: parts[0] });
    return this.largeWorkbooks.run(async () => {
      const thread = new JobThread<TableJobs>('tables');
      try {
        for await (const part of parts) await thread.run('keep', part);
        return await thread.run('workbookOfKept', heading);
      } finally {
        await thread.close();
      }
    });
  }
}
