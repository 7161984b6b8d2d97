import { Global, Module } from '@nestjs/common';
import { Contestants } from './contestants.js';

@Global()
@Module({ providers: [Contestants], exports: [Contestants] })
export class ContestantsModule {}
