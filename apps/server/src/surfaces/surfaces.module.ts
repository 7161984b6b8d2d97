import { Module } from '@nestjs/common';
import { ArchiveModule } from '../archive/archive.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { StudiosModule } from '../studios/studios.module.js';
import { OscServer } from './osc-server.js';
import { SurfacesController } from './surfaces.controller.js';
import { Surfaces } from './surfaces.js';

@Module({
  imports: [ArchiveModule, AuthModule, StudiosModule],
  controllers: [SurfacesController],
  providers: [Surfaces, OscServer],
})
export class SurfacesModule {}
