import { Module } from '@nestjs/common';
import { VmixController } from './vmix.controller.js';

@Module({ controllers: [VmixController] })
export class MixersModule {}
