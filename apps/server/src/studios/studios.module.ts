import { Global, Module } from '@nestjs/common';
import { GameSetups } from './game-setups.js';
import { StudiosController } from './studios.controller.js';
import { Studios } from './studios.js';

@Global()
@Module({ controllers: [StudiosController], providers: [Studios, GameSetups], exports: [Studios] })
export class StudiosModule {}
