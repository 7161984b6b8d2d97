import { Module } from '@nestjs/common';
import { HomeGames } from './home-games.js';
import { HomeController } from './home.controller.js';

@Module({ controllers: [HomeController], providers: [HomeGames] })
export class HomeModule {}
