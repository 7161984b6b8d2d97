import { Readable } from 'node:stream';
import type { SheetType } from '@dcdl/protocol';
import { TABLE_TYPES, writeTable } from '@dcdl/sheets';
import { StreamableFile } from '@nestjs/common';
import { JobThread } from '../../runtime/job-thread.js';
import type { Heading, Part, TableJobs } from './tables.worker.js';

type Parts = AsyncIterable<Part> | Iterable<Part>;

/** A table as a download, made on another thread. CSV is sent as its rows come. `name` is ASCII. */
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
  const thread = new JobThread<TableJobs>('tables');
  try {
    yield await writeTable({ ...heading, rows: [] }, 'csv');
    for await (const part of parts) yield thread.run('csv', part);
  } finally {
    await thread.close();
  }
}

async function workbook(heading: Heading, parts: Parts): Promise<Uint8Array> {
  const thread = new JobThread<TableJobs>('tables');
  try {
    for await (const part of parts) await thread.run('keep', part);
    return await thread.run('workbook', heading);
  } finally {
    await thread.close();
  }
}
