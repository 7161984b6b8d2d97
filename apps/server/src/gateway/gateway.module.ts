import { Module } from '@nestjs/common';
import { AuthModule } from '../auth/auth.module.js';
import { OperationsModule } from '../operations/operations.module.js';
import { StudiosModule } from '../studios/studios.module.js';
import { Connections } from './connections.js';
import { StudioGateway } from './studio.gateway.js';

@Module({
  imports: [AuthModule, OperationsModule, StudiosModule],
  providers: [Connections, StudioGateway],
  exports: [Connections],
})
export class GatewayModule {}
