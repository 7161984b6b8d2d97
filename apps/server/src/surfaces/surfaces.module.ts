import { Module } from '@nestjs/common';
import { OscServer } from './osc-server.js';
import { SurfacesController } from './surfaces.controller.js';
import { Surfaces } from './surfaces.js';

@Module({ controllers: [SurfacesController], providers: [Surfaces, OscServer] })
export class SurfacesModule {}
