import { Module } from '@nestjs/common';
import { OutputsController } from './outputs.controller.js';
import { PagesController } from './pages.controller.js';

@Module({ controllers: [PagesController, OutputsController] })
export class PagesModule {}
