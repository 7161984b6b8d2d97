import { Module } from '@nestjs/common';
import { ThemesController } from './themes.controller.js';
import { Themes } from './themes.js';

@Module({ controllers: [ThemesController], providers: [Themes] })
export class ThemesModule {}
