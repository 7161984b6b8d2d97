export { located, SheetError, type Place } from './sheet-error.js';

export { SHEET_LIMITS } from './tables/limits.js';
export { cellError, readTable, type TableRow, type TableShape } from './tables/read-table.js';
export { readDay } from './tables/values.js';
export { csvText, TABLE_TYPES, writeTable, type Cell, type Table, type TableFormat } from './tables/write-table.js';

export { SHEET_COLUMNS } from './scores/vocabulary.js';
