import type { DynamicModule, Type } from '@nestjs/common';
import { Database } from '../database/database.js';
import { Log } from './log.js';
import { ServerTime } from './server-time.js';
import { Settings } from './settings.js';

/** What is made before Nest starts, and the time, are all that a module gets without importing it. */
export const founded = (module: Type, settings: Settings, database: Database, log: Log): DynamicModule => ({
  module,
  global: true,
  providers: [
    { provide: Settings, useValue: settings },
    { provide: Database, useValue: database },
    { provide: Log, useValue: log },
    ServerTime,
  ],
  exports: [Settings, Database, Log, ServerTime],
});
