import { Module } from '@nestjs/common';
import { BankModule } from '../bank/bank.module.js';
import { DictionariesModule } from '../dictionaries/dictionaries.module.js';
import { GameLogModule } from '../game-log/game-log.module.js';
import { LiveGames } from './live-games.js';

@Module({ imports: [BankModule, DictionariesModule, GameLogModule], providers: [LiveGames], exports: [LiveGames] })
export class GamesModule {}
