import { BankEntry, BankImport, BankPage, BankSearch, Question } from '@dcdl/protocol';
import { TABLE_TYPES } from '@dcdl/sheets';
import { Controller, Param, Res } from '@nestjs/common';
import type { Response } from 'express';
import { z } from 'zod';
import { Input, Route, Search } from '../http/route.js';
import { BankEditor } from './bank-editor.js';
import { BankFiles } from './bank-files.js';
import { Bank } from './bank.js';

const FileFormat = z.object({ format: z.enum(['csv', 'xlsx']).default('csv') });

@Controller()
export class BankController {
  constructor(
    private readonly bank: Bank,
    private readonly editor: BankEditor,
    private readonly files: BankFiles,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/bank',
    summary: 'Searches the question bank',
    roles: [],
    query: BankSearch,
    response: BankPage,
  })
  async search(@Search() search: BankSearch): Promise<BankPage> {
    const found = await this.bank.search(search);
    const checked = found.entries.map(async (entry) => ({
      ...entry,
      problem: await this.editor.problemOf(entry.question),
    }));
    return { ...found, entries: await Promise.all(checked) };
  }

  @Route({
    method: 'POST',
    path: '/api/bank',
    summary: 'Verifies a question and adds it to the bank',
    roles: [],
    body: Question,
    response: BankEntry,
  })
  add(@Input() question: Question): Promise<BankEntry> {
    return this.editor.add(question);
  }

  @Route({
    method: 'PUT',
    path: '/api/bank/:id',
    summary: 'Mends a question, in the episodes to come too. It keeps its id and its aired date',
    roles: [],
    body: Question,
    response: BankEntry,
  })
  replace(@Param('id') id: string, @Input() question: Question): Promise<BankEntry> {
    return this.editor.mend(id, question);
  }

  @Route({
    method: 'DELETE',
    path: '/api/bank/:id',
    summary: 'Takes a question out of the bank',
    roles: [],
    response: BankEntry,
  })
  remove(@Param('id') id: string): Promise<BankEntry> {
    return this.editor.remove(id);
  }

  @Route({
    method: 'POST',
    path: '/api/bank/import',
    summary: 'Adds the questions of a CSV or XLSX file, all or none',
    roles: [],
    upload: true,
    response: BankImport,
  })
  import(@Input() bytes: Buffer): Promise<BankImport> {
    return this.files.import(bytes);
  }

  @Route({
    method: 'GET',
    path: '/api/bank/export',
    summary: 'The whole bank as a file, with the day on which each question last aired',
    roles: [],
    query: FileFormat,
    produces: Object.values(TABLE_TYPES),
  })
  async export(@Search() { format }: z.infer<typeof FileFormat>, @Res() response: Response): Promise<void> {
    const bytes = await this.files.export(format);
    response.attachment(`questions.${format}`).type(TABLE_TYPES[format]).end(bytes);
  }
}
