import { Module } from '@nestjs/common';
import { StudiosModule } from '../studios/studios.module.js';
import { CuesController } from './cues.controller.js';
import { Cues } from './cues.js';

@Module({ imports: [StudiosModule], controllers: [CuesController], providers: [Cues] })
export class CuesModule {}
