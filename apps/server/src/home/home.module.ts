import { Module } from '@nestjs/common';
import { DictionariesModule } from '../dictionaries/dictionaries.module.js';
import { GamesModule } from '../games/games.module.js';
import { WorkersModule } from '../workers/workers.module.js';
import { HomeGames } from './home-games.js';
import { HomeController } from './home.controller.js';

@Module({
  imports: [DictionariesModule, GamesModule, WorkersModule],
  controllers: [HomeController],
  providers: [HomeGames],
})
export class HomeModule {}
