import { Module } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, DiscoveryModule } from '@nestjs/core';
import { OpenApiController } from './openapi.controller.js';
import { RefusalFilter } from './refusal.filter.js';
import { RouteGuard } from './route.guard.js';

@Module({
  imports: [DiscoveryModule],
  controllers: [OpenApiController],
  providers: [
    { provide: APP_GUARD, useClass: RouteGuard },
    { provide: APP_FILTER, useClass: RefusalFilter },
  ],
})
export class HttpModule {}
