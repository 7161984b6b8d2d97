import { once } from 'node:events';
import { Readable } from 'node:stream';
import { Worker } from 'node:worker_threads';
import { installedPath } from '@dcdl/files';
import type { SheetType } from '@dcdl/protocol';
import { csvRows, TABLE_TYPES, writeTable, type Cell, type Table } from '@dcdl/sheets';
import { StreamableFile } from '@nestjs/common';

type Heading = Omit<Table, 'rows'>;
type Parts = AsyncIterable<Cell[][]> | Iterable<Cell[][]>;

/** A table as a download. CSV is sent as its rows come; a workbook is made on another thread. `name` is ASCII. */
export async function tableFile(
  name: string,
  type: SheetType,
  heading: Heading,
  parts: Parts,
): Promise<StreamableFile> {
  const options = { type: TABLE_TYPES[type], disposition: `attachment; filename="${name}.${type}"` };
  if (type === 'xlsx') return new StreamableFile(await workbook(heading, parts), options);
  const file = new StreamableFile(Readable.from(csv(heading, parts), { objectMode: false }), options);
  // A file that was cut short must not look whole.
  return file.setErrorHandler((_, response) => (response as unknown as Readable).destroy());
}

async function* csv(heading: Heading, parts: Parts): AsyncGenerator<Uint8Array | string> {
  yield await writeTable({ ...heading, rows: [] }, 'csv');
  for await (const rows of parts) yield csvRows(rows);
}

async function workbook(heading: Heading, parts: Parts): Promise<Uint8Array> {
  const worker = new Worker(installedPath('dist/server/workbook.worker.js'), { workerData: heading });
  const feed = async () => {
    for await (const rows of parts) worker.postMessage(rows);
    worker.postMessage(null);
  };
  try {
    const [[bytes]] = await Promise.all([once(worker, 'message') as Promise<[Uint8Array]>, feed()]);
    return bytes;
  } finally {
    await worker.terminate();
  }
}
