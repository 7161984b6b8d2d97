import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import yauzl from 'yauzl';
import { enforceLimit } from './limits.js';

/** A workbook has a few parts for each sheet. */
const MOST_PARTS = 5000;

/** A zip's XML parts by path. Sizes are checked as declared before anything is inflated, then held to. */
export async function unpackXml(bytes: Uint8Array): Promise<Record<string, Buffer>> {
  const open = promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer);
  const zip = await open(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), { validateEntrySizes: true });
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
  for (const entry of entries.filter(({ fileName }) => /\.(xml|rels)$/.test(fileName))) {
    const stream = await new Promise<NodeJS.ReadableStream>((resolve, reject) =>
      zip.openReadStream(entry, (error, opened) => (error ? reject(error) : resolve(opened))),
    );
    parts[entry.fileName] = await buffer(stream);
  }
  return parts;
}
