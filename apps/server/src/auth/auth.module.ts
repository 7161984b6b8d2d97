import { Global, Module } from '@nestjs/common';
import { KeysController } from './keys.controller.js';
import { Keys } from './keys.js';
import { Origins } from './origins.js';

@Global()
@Module({ controllers: [KeysController], providers: [Keys, Origins], exports: [Keys, Origins] })
export class AuthModule {}
