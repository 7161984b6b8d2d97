import { Module } from '@nestjs/common';
import { APP_FILTER } from '@nestjs/core';
import { OpenApiController } from './openapi.controller.js';
import { RefusalFilter } from './refusal.filter.js';

@Module({ controllers: [OpenApiController], providers: [{ provide: APP_FILTER, useClass: RefusalFilter }] })
export class HttpModule {}
