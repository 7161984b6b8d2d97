import { Global, Module } from '@nestjs/common';
import { DictionariesController } from './dictionaries.controller.js';
import { Dictionaries } from './dictionaries.js';
import { StudioList } from './studio-list.js';
import { WordListsController } from './word-lists.controller.js';

@Global()
@Module({
  controllers: [DictionariesController, WordListsController],
  providers: [Dictionaries, StudioList],
  exports: [Dictionaries, StudioList],
})
export class DictionariesModule {}
