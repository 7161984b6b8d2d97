import { Global, Module } from '@nestjs/common';
import { Connections } from './connections.js';
import { StudioGateway } from './studio.gateway.js';

@Global()
@Module({ providers: [Connections, StudioGateway], exports: [Connections] })
export class GatewayModule {}
