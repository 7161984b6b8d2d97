import { Global, Module } from '@nestjs/common';
import { GameStore } from './game-store.js';
import { GamesController } from './games.controller.js';
import { LiveGames } from './live-games.js';

@Global()
@Module({ controllers: [GamesController], providers: [GameStore, LiveGames], exports: [GameStore, LiveGames] })
export class GamesModule {}
