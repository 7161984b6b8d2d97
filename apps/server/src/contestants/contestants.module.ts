import { Module } from '@nestjs/common';
import { ContestantsController } from './contestants.controller.js';
import { Contestants } from './contestants.js';
import { Photos } from './photos.js';

@Module({ controllers: [ContestantsController], providers: [Contestants, Photos], exports: [Contestants] })
export class ContestantsModule {}
