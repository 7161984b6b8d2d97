import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import { deserialize } from 'node:v8';
import type { ParsingOptions, WorkBook } from '@e965/xlsx';

/** It keeps its own time, so that it ends even if its parent is killed. */
const PROGRAM = `
  const [library, options, timeout] = JSON.parse(process.argv[1]);
  const { read } = require(library);
  require('node:stream/consumers').buffer(process.stdin).then((file) => {
    let outcome;
    try {
      outcome = require('node:vm').runInNewContext('read(file, options)', { read, file, options }, { timeout });
    } catch (error) {
      outcome = String(error.message ?? error);
    }
    process.stdout.write(require('node:v8').serialize(outcome));
  });`;

/**
 * One wrong byte in an XLS file can send SheetJS into an endless loop, or fill the memory. So it runs in a process of
 * its own, with time and memory in proportion to the file.
 */
export async function readXls(file: Buffer, options: ParsingOptions): Promise<WorkBook> {
  const megabytes = Math.ceil(file.length / 2 ** 20);
  const library = createRequire(import.meta.url).resolve('@e965/xlsx');
  const settings = JSON.stringify([library, options, 5000 * megabytes]);
  const heap = `--max-old-space-size=${64 + 96 * megabytes}`;
  const child = spawn(process.execPath, [heap, '--eval', PROGRAM, settings], {
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  // A process that ends before it has taken the file is told by its exit code.
  child.stdin.on('error', () => undefined).end(file);
  const [output] = await Promise.all([buffer(child.stdout), once(child, 'close')]);
  if (child.exitCode !== 0) throw new Error('it takes too much memory');
  const outcome = deserialize(output) as WorkBook | string;
  if (typeof outcome === 'string') throw new Error(outcome);
  return outcome;
}
