import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { StudiosModule } from '../studios/studios.module.js';
import { OscServer } from './osc-server.js';
import { SurfacesController } from './surfaces.controller.js';
import { Surfaces } from './surfaces.js';

@Module({ imports: [AuthModule, StudiosModule], controllers: [SurfacesController], providers: [Surfaces, OscServer] })
export class SurfacesModule {}
