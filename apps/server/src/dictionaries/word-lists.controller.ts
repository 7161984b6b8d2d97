import { DictionaryInfo, ListImportQuery, ListPreview, ListQuery, type Refusal } from '@dcdl/protocol';
import { isRefusal } from '@dcdl/rules';
import { Controller, Param } from '@nestjs/common';
import { Refused } from '../http/refused.js';
import { Input, Route, Search } from '../http/route.js';
import { Settings } from '../runtime/settings.js';
import { WorkerPool } from '../workers/worker-pool.js';

/** A long list takes seconds to read and compile, and a game may be live: both are done on another thread. */
@Controller()
export class WordListsController {
  constructor(
    private readonly settings: Settings,
    private readonly workers: WorkerPool,
  ) {}

  @Route({
    method: 'POST',
    path: '/api/dictionaries/previews',
    summary: 'Shows what would be read in a word list, and stores nothing',
    roles: [],
    upload: true,
    query: ListQuery,
    response: ListPreview,
  })
  async preview(@Input() body: Buffer, @Search() query: ListQuery): Promise<ListPreview> {
    return orThrow(await this.workers.run('previewWordList', { ...query, body }));
  }

  @Route({
    method: 'PUT',
    path: '/api/dictionaries/:dictionary',
    summary: 'Imports a word list as a dictionary',
    roles: [],
    upload: true,
    query: ListImportQuery,
    response: DictionaryInfo,
  })
  async store(
    @Param('dictionary') name: string,
    @Input() body: Buffer,
    @Search() { replace, ...query }: ListImportQuery,
  ): Promise<DictionaryInfo> {
    const shelving = { name, replace: replace === 'true', data: this.settings.dataFolder };
    return orThrow(await this.workers.run('storeWordList', { ...query, ...shelving, body }));
  }
}

function orThrow<Made extends object>(made: Made | Refusal): Made {
  if (isRefusal(made)) throw Refused.by(made.reason === 'name-taken' ? 409 : 400, made);
  return made;
}
