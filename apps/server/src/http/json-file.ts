import { StreamableFile } from '@nestjs/common';

/** An answer that another thread, or the database, has written as JSON already. */
export const jsonFile = (json: string): StreamableFile =>
  new StreamableFile(Buffer.from(json), { type: 'application/json; charset=utf-8' });
