import { parentPort, workerData } from 'node:worker_threads';
import { writeTable, type Cell, type Table } from '@dcdl/sheets';
import { lowerThreadPriority } from '../../runtime/low-priority.js';

lowerThreadPriority();

// Takes a table's rows in parts and then null, and answers with the workbook.
const parts: Cell[][][] = [];

parentPort?.on('message', (part: Cell[][] | null) => {
  if (part) parts.push(part);
  else {
    const table = { ...(workerData as Omit<Table, 'rows'>), rows: parts.flat() };
    void writeTable(table, 'xlsx').then((bytes) => parentPort?.postMessage(bytes, [bytes.buffer as ArrayBuffer]));
  }
});
