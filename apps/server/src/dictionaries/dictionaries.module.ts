import { Global, Module } from '@nestjs/common';
import { Dictionaries } from './dictionaries.js';

@Global()
@Module({ providers: [Dictionaries], exports: [Dictionaries] })
export class DictionariesModule {}
