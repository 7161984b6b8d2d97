import { writeTable, type Table, type TableFormat } from '@dcdl/sheets';

export const tableFile = ({ table, type }: { table: Table; type: TableFormat }): Promise<Uint8Array> =>
  writeTable(table, type);
