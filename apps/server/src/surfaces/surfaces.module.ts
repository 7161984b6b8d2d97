import { Module, type MiddlewareConsumer, type NestModule } from '@nestjs/common';
import { ArchiveModule } from '../archive/archive.module.js';
import { AuthModule } from '../auth/auth.module.js';
import { StudiosModule } from '../studios/studios.module.js';
import { OscServer } from './osc-server.js';
import { postOnly } from './post-only.js';
import { SurfacesController } from './surfaces.controller.js';
import { Surfaces } from './surfaces.js';

@Module({
  imports: [ArchiveModule, AuthModule, StudiosModule],
  controllers: [SurfacesController],
  providers: [Surfaces, OscServer],
})
export class SurfacesModule implements NestModule {
  configure(consumer: MiddlewareConsumer): void {
    consumer.apply(postOnly).forRoutes('api/studios/:studio/actions/:action');
  }
}
