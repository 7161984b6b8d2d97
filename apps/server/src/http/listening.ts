import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import type { DynamicModule } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter, type NestExpressApplication } from '@nestjs/platform-express';
import type { Settings } from '../runtime/settings.js';

const LISTEN_FAULTS: Record<string, (settings: Settings) => string> = {
  EADDRINUSE: ({ port }) => `port ${port} is in use: stop what holds it, or choose another with --port`,
  EACCES: ({ port }) => `this user may not listen on port ${port}: choose another with --port`,
  EADDRNOTAVAIL: ({ host }) => `${host} is not an address of this machine: check --host`,
};

export function createApplication(root: DynamicModule): Promise<NestExpressApplication> {
  const options = { logger: false, bodyParser: false, abortOnError: false, forceCloseConnections: true } as const;
  return NestFactory.create<NestExpressApplication>(root, new ExpressAdapter(), options);
}

/** Notes the port that it got in the settings. */
export async function listen(app: NestExpressApplication, settings: Settings): Promise<void> {
  await app.listen(settings.port, settings.host).catch((error: NodeJS.ErrnoException) => {
    throw new Error((error.syscall === 'listen' && LISTEN_FAULTS[error.code ?? '']?.(settings)) || error.message, {
      cause: error,
    });
  });
  settings.port = (app.getHttpServer().address() as AddressInfo).port;
}
