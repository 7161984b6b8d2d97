import { protocol, type PGlite } from '@electric-sql/pglite';

const { serialize } = protocol;
const [DATA_ROW, ERROR] = [0x44, 0x45];

/**
 * Reads one long text from PGlite through a buffer that is used again. Its own `query` copies an answer five times, and
 * an export would leave so much garbage that the collector stopped the thread twice a second.
 */
export class TextReads {
  private buffer = Buffer.alloc(256 * 1024);
  private length = 0;

  constructor(private readonly pglite: PGlite) {}

  async read(sql: string, values: (string | null)[]): Promise<string | null> {
    const { pglite } = this;
    const message = Buffer.concat([
      serialize.parse({ text: sql }),
      serialize.bind({ values }),
      serialize.execute({}),
      serialize.sync(),
    ]);
    await pglite._checkReady();
    const text = await pglite._runExclusiveTransaction(async () => {
      this.length = 0;
      await pglite.execProtocolRawStream(message, { syncToFs: false, onRawData: (bytes) => this.append(bytes) });
      return this.firstValue();
    });
    if (text !== undefined) return text;
    // Asked again in the ordinary way, PGlite gives its error in the ordinary form.
    return (await pglite.query<[string | null]>(sql, values, { rowMode: 'array' })).rows[0]?.[0] ?? null;
  }

  private append(bytes: Uint8Array): void {
    const end = this.length + bytes.length;
    if (end > this.buffer.length) this.buffer = Buffer.concat([this.buffer], 2 * end);
    this.buffer.set(bytes, this.length);
    this.length = end;
  }

  /** A message is its type and its length; a row then has its number of values, and the length of each before it. */
  private firstValue(): string | null | undefined {
    const { buffer } = this;
    for (let at = 0; at < this.length; at += 1 + buffer.readInt32BE(at + 1)) {
      if (buffer[at] === ERROR) return undefined;
      if (buffer[at] !== DATA_ROW) continue;
      const length = buffer.readInt32BE(at + 7);
      return length < 0 ? null : buffer.toString('utf8', at + 11, at + 11 + length);
    }
    return null;
  }
}
