import { once } from 'node:events';
import { decodeText } from '@dcdl/files';
import { fail } from './output.js';

const MAX_LINE = 1000;

/** UTF-16 and UTF-32 cannot be cut into lines before they are decoded, so they are read whole, up to this. */
const MAX_WIDE_BYTES = 64 * 1024 * 1024;

/**
 * Answers each line of standard input with one line of JSON, as soon as it comes. Blank lines are skipped. A bad line
 * is answered with an error in its place, and the exit status is then 2.
 */
export async function answerEachLine(answer: (line: string) => unknown): Promise<void> {
  let number = 0;
  let firstError: string | undefined;
  const reply = (line: string): string => {
    number++;
    if (line.length <= MAX_LINE && /^[\s,;"]*$/.test(line)) return '';
    try {
      if (line.length > MAX_LINE) throw new Error(`a line has at most ${MAX_LINE} characters`);
      return `${JSON.stringify(answer(line))}\n`;
    } catch (error) {
      const { message } = error as Error;
      firstError ??= `line ${number}: ${message}`;
      return `${JSON.stringify({ line: number, error: message })}\n`;
    }
  };
  for await (const lines of batchesOfLines(process.stdin)) {
    if (!process.stdout.write(lines.map(reply).join(''))) await once(process.stdout, 'drain');
  }
  if (firstError) fail(firstError);
}

async function* batchesOfLines(input: AsyncIterable<Buffer>): AsyncGenerator<string[]> {
  const linesOf = (text: string) => text.split(/\r\n?|\n/);
  const wide: Buffer[] = [];
  let wideBytes = 0;
  let pending = Buffer.alloc(0);
  let isWide: boolean | undefined;
  let afterReturn = false;
  for await (const chunk of input) {
    if ((isWide ??= chunk.subarray(0, 4).includes(0) || chunk.readUInt8(0) >= 0xfe)) {
      wide.push(chunk);
      if ((wideBytes += chunk.length) > MAX_WIDE_BYTES)
        throw new Error('input in UTF-16 is limited to 64 MB; send UTF-8');
      continue;
    }
    pending = Buffer.concat([pending, afterReturn && chunk[0] === 0x0a ? chunk.subarray(1) : chunk]);
    afterReturn = chunk.at(-1) === 0x0d;
    const end = Math.max(pending.lastIndexOf(0x0a), pending.lastIndexOf(0x0d)) + 1;
    yield linesOf(decodeText(pending.subarray(0, end))).slice(0, -1);
    pending = pending.subarray(end);
    if (pending.length > 1024 * MAX_LINE) throw new Error(`a line has at most ${MAX_LINE} characters`);
  }
  yield linesOf(decodeText(Buffer.concat([...wide, pending])));
}
