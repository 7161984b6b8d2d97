import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { zipSync } from 'fflate';
import yauzl from 'yauzl';
import { enforceLimit } from './limits.js';
import { readableXml } from './workbook-xml.js';

/** A workbook has a few parts for each sheet. */
const MOST_PARTS = 5000;
/** A sheet's own relationships lead only to its charts, pictures and comments. */
const NEEDED = /^(?!.*sheets\/_rels\/).*\.(?:xml|rels)$/i;

/**
 * A zipped workbook's XML, stored with no compression. SheetJS inflates without any bound, so it is given nothing to
 * inflate: sizes are checked here as declared, then held to.
 */
export async function unpacked(file: Buffer): Promise<Buffer> {
  const open = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer);
  const zip = await open(file, { validateEntrySizes: true });
  if (zip.entryCount > MOST_PARTS) throw new Error(`more than ${MOST_PARTS} parts`);

  const entries: yauzl.Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on('entry', (entry: yauzl.Entry) => entries.push(entry));
    zip.on('end', resolve).on('error', reject);
  });
  enforceLimit(
    'unpackedBytes',
    entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0),
  );

  const parts: Record<string, Buffer> = {};
  for (const entry of entries.filter(({ fileName }) => NEEDED.test(fileName))) {
    const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) =>
      zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    parts[entry.fileName] = readableXml(await buffer(stream));
  }
  return Buffer.from(zipSync(parts, { level: 0 }).buffer);
}
