import { Module } from '@nestjs/common';
import { StudiosModule } from '../studios/studios.module.js';
import { OutputsController } from './outputs.controller.js';
import { PagesController } from './pages.controller.js';

@Module({ imports: [StudiosModule], controllers: [PagesController, OutputsController] })
export class PagesModule {}
