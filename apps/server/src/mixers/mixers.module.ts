import { Module } from '@nestjs/common';
import { StudiosModule } from '../studios/studios.module.js';
import { VmixController } from './vmix.controller.js';

@Module({ imports: [StudiosModule], controllers: [VmixController] })
export class MixersModule {}
