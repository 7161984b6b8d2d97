import { Module } from '@nestjs/common';
import { GameStore } from './game-store.js';

@Module({ providers: [GameStore], exports: [GameStore] })
export class GameLogModule {}
