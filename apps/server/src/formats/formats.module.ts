import { Module } from '@nestjs/common';
import { FormatsController } from './formats.controller.js';
import { Formats } from './formats.js';

@Module({ controllers: [FormatsController], providers: [Formats], exports: [Formats] })
export class FormatsModule {}
