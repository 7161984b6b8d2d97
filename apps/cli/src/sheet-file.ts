import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { decodeText, isEncoding } from '@dcdl/files';
import { SHEET_LIMITS } from '@dcdl/sheets';

export const ENCODING_OPTION = ['--encoding <name>', "a CSV file's encoding, such as macintosh or cp850"] as const;

/** A text file whose encoding is named is given in UTF-8. */
export async function readSheet(path: string, encoding?: string): Promise<Uint8Array> {
  if (encoding && !isEncoding(encoding)) throw new Error(`--encoding: no encoding is named "${encoding}"`);
  const bytes = await readBytes(path);
  const isWorkbook = bytes.toString('latin1', 0, 4) === 'PK\x03\x04';
  return encoding && !isWorkbook ? Buffer.from(`\ufeff${decodeText(bytes, encoding)}`) : bytes;
}

/** Reads one byte past the limit at most, which is enough for the reader to refuse the file. */
async function readBytes(path: string): Promise<Buffer> {
  try {
    return await buffer(createReadStream(path, { fd: path === '-' ? 0 : undefined, end: SHEET_LIMITS.bytes }));
  } catch (error) {
    const causes: Record<string, string> = { ENOENT: 'there is no such file', EISDIR: 'it is a folder' };
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`cannot read ${path}: ${causes[code] ?? message}`, { cause: error });
  }
}
