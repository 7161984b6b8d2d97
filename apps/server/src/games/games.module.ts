import { Global, Module } from '@nestjs/common';
import { GameStore } from './game-store.js';
import { LiveGames } from './live-games.js';

@Global()
@Module({ providers: [GameStore, LiveGames], exports: [GameStore, LiveGames] })
export class GamesModule {}
