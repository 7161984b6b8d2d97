import type { LogEntry } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import { csvRows, sheetRows, writeTable, type Cell, type Table } from '@dcdl/sheets';
import { offerJobs } from '../../runtime/job-thread.js';

export type Heading = Omit<Table, 'rows'>;

/** Some rows of a table, or the JSON of a game's log, which stands for the rows of its score sheet. */
export type Part = Cell[][] | string;

const rowsOf = (part: Part) =>
  typeof part === 'string' ? sheetRows(replay(JSON.parse(part) as LogEntry[]).state) : part;

/** A thread makes one file. */
const kept: Cell[][][] = [];

const jobs = {
  csv: (part: Part) => csvRows(rowsOf(part)),
  keep: (part: Part) => void kept.push(rowsOf(part)),
  workbook: (heading: Heading) => writeTable({ ...heading, rows: kept.flat() }, 'xlsx'),
};

export type TableJobs = typeof jobs;

offerJobs(jobs);
