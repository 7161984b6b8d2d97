import { AS_RUN_COLUMNS, type FrameRate } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import { csvRows, sheetRows, writeTable, type Cell, type Table } from '@dcdl/sheets';
import { entriesIn } from '../../games/log-json.js';
import { offerJobs } from '../../runtime/job-thread.js';
import type { Recording } from '../recordings/recordings.js';
import { asRunLog } from './as-run.js';

export type Heading = Omit<Table, 'rows'>;

export interface AsRun extends Recording {
  rate: FrameRate;
}

/** What stands for some rows: the JSON of a game's log for those of its score sheet, or a game as it ran. */
export type Part = string | AsRun;

const linesOf = ({ log, airLog, rate }: AsRun) => asRunLog(entriesIn(log), airLog, rate);

const rowsOf = (part: Part): Cell[][] =>
  typeof part === 'string'
    ? sheetRows(replay(entriesIn(part)).state)
    : linesOf(part).map((line) => AS_RUN_COLUMNS.map((column) => line[column]));

/** A thread that keeps rows makes one file. */
const kept: Cell[][][] = [];

const jobs = {
  csv: (part: Part) => csvRows(rowsOf(part)),
  json: (game: AsRun) => JSON.stringify(linesOf(game)),
  workbookOfGame: ({ heading, part }: { heading: Heading; part: Part }) =>
    writeTable({ ...heading, rows: rowsOf(part) }, 'xlsx'),
  keep: (part: Part) => void kept.push(rowsOf(part)),
  workbookOfKept: (heading: Heading) => writeTable({ ...heading, rows: kept.flat() }, 'xlsx'),
};

export type TableJobs = typeof jobs;

offerJobs(jobs);
