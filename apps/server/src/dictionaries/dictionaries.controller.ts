import { DictionaryInfo, LookUp, StudioWord, WordQuery, WordRuling, type Actor } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Caller, Input, Route, Search, type RouteSpec } from '../http/route.js';
import { Dictionaries } from './dictionaries.js';
import { StudioList } from './studio-list.js';

const STUDIO_WORDS = {
  path: '/api/dictionaries/:dictionary/studio-words',
  roles: ['judge'],
  response: z.array(StudioWord),
} satisfies Partial<RouteSpec>;

@Controller()
export class DictionariesController {
  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly studioList: StudioList,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/dictionaries',
    summary: 'The dictionaries',
    roles: ['judge'],
    response: z.array(DictionaryInfo),
  })
  list(): DictionaryInfo[] {
    return this.dictionaries.list();
  }

  @Route({
    method: 'GET',
    path: '/api/dictionaries/:dictionary/look-up',
    summary: 'Whether a word is valid, and how it is spelt',
    roles: ['judge'],
    query: WordQuery,
    response: LookUp,
  })
  lookUp(@Param('dictionary') dictionary: string, @Search() { word }: WordQuery): LookUp {
    return this.dictionaries.lookUp(dictionary, word);
  }

  @Route({ ...STUDIO_WORDS, method: 'GET', summary: 'The studio list of accepted and rejected words, newest first' })
  studioWords(@Param('dictionary') dictionary: string): readonly StudioWord[] {
    return this.studioList.of(this.existing(dictionary));
  }

  @Route({ ...STUDIO_WORDS, method: 'POST', summary: 'Accepts or rejects a word from now on', body: WordRuling })
  async keep(
    @Param('dictionary') dictionary: string,
    @Input() ruling: WordRuling,
    @Caller() actor: Actor,
  ): Promise<readonly StudioWord[]> {
    await this.studioList.keep(this.existing(dictionary), ruling, actor);
    return this.studioList.of(dictionary);
  }

  @Route({
    ...STUDIO_WORDS,
    method: 'DELETE',
    path: `${STUDIO_WORDS.path}/:word`,
    summary: 'Leaves a word to the dictionary again',
  })
  async forget(@Param('dictionary') dictionary: string, @Param('word') word: string): Promise<readonly StudioWord[]> {
    await this.studioList.forget(this.existing(dictionary), word);
    return this.studioList.of(dictionary);
  }

  private existing(dictionary: string): string {
    this.dictionaries.get(dictionary);
    return dictionary;
  }
}
