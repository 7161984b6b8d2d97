import { Controller, Header, Param } from '@nestjs/common';
import { Route } from '../http/route.js';
import { ServerTime } from '../runtime/server-time.js';
import { Studios } from '../studios/studios.js';
import { vmixRow, type VmixRow } from './vmix-row.js';

@Controller()
export class VmixController {
  constructor(
    private readonly studios: Studios,
    private readonly time: ServerTime,
  ) {}

  @Route('GET /api/studios/:studio/vmix')
  @Header('Cache-Control', 'no-store')
  rows(@Param('studio') studio: string): VmixRow[] {
    return [vmixRow(this.studios.get(studio).picture('program'), this.time.now())];
  }
}
