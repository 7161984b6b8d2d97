import { deserialize, serialize } from 'node:v8';
import { AS_RUN_COLUMNS, type FrameRate } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import {
  csvRows,
  personRow,
  sheetRows,
  writeTable,
  type Cell,
  type Filing,
  type SheetPerson,
  type Table,
} from '@dcdl/sheets';
import { entriesIn } from '../../game-log/log-json.js';
import type { Recording } from '../recordings/recordings.tasks.js';
import { asRunLog } from './as-run.js';

export type Heading = Omit<Table, 'rows'>;

export interface AsRun extends Recording {
  rate: FrameRate;
}

/** What stands for some rows: a game for those of its score sheet, people, or a game as it ran. */
export type Part = { log: string; filing: Filing } | { people: SheetPerson[] } | AsRun;

const linesOf = ({ log, airLog, rate }: AsRun) => asRunLog(entriesIn(log), airLog, rate);

function rowsOf(part: Part): Cell[][] {
  if ('people' in part) return part.people.map(personRow);
  if ('filing' in part) return sheetRows(replay(entriesIn(part.log)).state, part.filing);
  return linesOf(part).map((line) => AS_RUN_COLUMNS.map((column) => line[column]));
}

export const csvOfPart = (part: Part) => csvRows(rowsOf(part));

export const asRunJson = (game: AsRun) => JSON.stringify(linesOf(game));

/** As bytes, so that those of thousands of games weigh little on the main thread while they wait for `workbook`. */
export const workbookRows = (part: Part) => new Uint8Array(serialize(rowsOf(part)));

export const workbook = ({ heading, parts }: { heading: Heading; parts: Uint8Array[] }) =>
  writeTable({ ...heading, rows: parts.flatMap((rows) => deserialize(rows) as Cell[][]) }, 'xlsx');
