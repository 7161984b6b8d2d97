import { Controller, Header, Param } from '@nestjs/common';
import { z } from 'zod';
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

  @Route({
    method: 'GET',
    path: '/api/studios/:studio/vmix',
    summary: 'What is on air, as one row of text for a vMix data source',
    roles: 'public',
    response: z.array(z.record(z.string(), z.string())),
  })
  @Header('Cache-Control', 'no-store')
  rows(@Param('studio') studio: string): VmixRow[] {
    return [vmixRow(this.studios.get(studio).picture('program'), this.time.now())];
  }
}
