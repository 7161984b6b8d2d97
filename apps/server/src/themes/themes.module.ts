import { Module } from '@nestjs/common';
import { StudiosModule } from '../studios/studios.module.js';
import { ThemesController } from './themes.controller.js';
import { Themes } from './themes.js';

@Module({ imports: [StudiosModule], controllers: [ThemesController], providers: [Themes] })
export class ThemesModule {}
