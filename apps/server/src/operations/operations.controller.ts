import { packageVersion } from '@dcdl/files';
import { Controller, Header } from '@nestjs/common';
import { z } from 'zod';
import { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';
import { Route } from '../http/route.js';
import { Settings } from '../runtime/settings.js';
import { Metrics } from './metrics.js';

const Health = z.object({
  version: z.string(),
  database: z.enum(['embedded', 'server']),
  duty: z.enum(['active', 'standby', 'down']),
});
type Health = z.infer<typeof Health>;

@Controller()
export class OperationsController {
  private readonly version = packageVersion();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly metrics: Metrics,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/health',
    summary: '200 once the server has started, whatever its duty',
    roles: 'public',
    response: Health,
    onStandby: true,
  })
  health(): Health {
    return { version: this.version, database: this.database.kind, duty: this.database.duty };
  }

  @Route({
    method: 'GET',
    path: '/api/ready',
    summary: '200 while this server can record commands, else 503 with the cause',
    roles: 'public',
    response: Health,
  })
  ready(): Health {
    if (this.database.trouble) throw Refused.by(503, this.database.trouble);
    return this.health();
  }

  @Route({
    method: 'GET',
    path: '/api/metrics',
    summary: 'Prometheus metrics',
    roles: ['archive'],
    produces: 'text/plain',
    onStandby: true,
  })
  @Header('Content-Type', 'text/plain; version=0.0.4; charset=utf-8')
  scrape(): Promise<string> {
    return this.metrics.text();
  }

  @Route({
    method: 'GET',
    path: '/api/addresses',
    summary: 'The origins at which this server listens',
    roles: [],
    response: z.object({ origins: z.array(z.string()) }),
  })
  addresses(): { origins: string[] } {
    return { origins: this.settings.origins() };
  }
}
