import { deserialize, serialize } from 'node:v8';
import { AS_RUN_COLUMNS, type FrameRate } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import { csvRows, sheetRows, writeTable, type Cell, type Table } from '@dcdl/sheets';
import { entriesIn } from '../../game-log/log-json.js';
import type { Recording } from '../recordings/recordings.tasks.js';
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

export const csvOfPart = (part: Part) => csvRows(rowsOf(part));

export const asRunJson = (game: AsRun) => JSON.stringify(linesOf(game));

/** As bytes, so that those of thousands of games weigh little on the main thread while they wait for `workbook`. */
export const workbookRows = (part: Part) => new Uint8Array(serialize(rowsOf(part)));

export const workbook = ({ heading, parts }: { heading: Heading; parts: Uint8Array[] }) =>
  writeTable({ ...heading, rows: parts.flatMap((rows) => deserialize(rows) as Cell[][]) }, 'xlsx');
