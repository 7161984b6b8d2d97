import 'reflect-metadata';
import type { AddressInfo } from 'node:net';
import type { RunningServer } from '@dcdl/protocol';
import { NestFactory } from '@nestjs/core';
import { ExpressAdapter, type NestExpressApplication } from '@nestjs/platform-express';
import { WsAdapter } from '@nestjs/platform-ws';
import { AppModule } from './app.module.js';
import { Keys } from './auth/keys.js';
import { hashOf } from './auth/operator-key.js';
import { Origins } from './auth/origins.js';
import { peerAccess } from './auth/peer-access.js';
import type { Database } from './database/database.js';
import { warmUp } from './games/warm-up.js';
import { parseMessage } from './gateway/studio.gateway.js';
import { securityHeaders } from './http/headers.js';
import { OpenApiController } from './http/openapi.controller.js';
import type { Log } from './runtime/log.js';
import type { Settings } from './runtime/settings.js';

export interface Application extends RunningServer {
  app: NestExpressApplication;
}

const LISTEN_FAULTS: Record<string, (settings: Settings) => string> = {
  EADDRINUSE: ({ port }) => `port ${port} is in use: stop what holds it, or choose another with --port`,
  EACCES: ({ port }) => `this user may not listen on port ${port}: choose another with --port`,
  EADDRNOTAVAIL: ({ host }) => `${host} is not an address of this machine: check --host`,
};

/** Serves an open, migrated database. */
export async function serve(settings: Settings, database: Database, log: Log): Promise<Application> {
  if (!settings.shortLived) warmUp();
  const options = { logger: false, bodyParser: false, abortOnError: false, forceCloseConnections: true } as const;
  const app = await NestFactory.create<NestExpressApplication>(
    AppModule.with(settings, database, log),
    new ExpressAdapter(),
    options,
  );
  // No request is answered until the studios are loaded, so that "it answers" means "it is ready".
  let openDoors = (): void => undefined;
  const doors = new Promise<void>((resolve) => (openDoors = resolve));
  app.use((_request: unknown, _response: unknown, next: () => void) => void doors.then(next));
  app.use(securityHeaders(database.kind === 'server'), peerAccess(app.get(Origins)));
  app.get(OpenApiController).app = app;
  app.useWebSocketAdapter(new WsAdapter(app, { messageParser: (data) => parseMessage(String(data)) }));

  try {
    await app.listen(settings.port, settings.host).catch((error: NodeJS.ErrnoException) => {
      throw new Error((error.syscall === 'listen' && LISTEN_FAULTS[error.code ?? '']?.(settings)) || error.message, {
        cause: error,
      });
    });
    settings.port = (app.getHttpServer().address() as AddressInfo).port;
    const keys = app.get(Keys);
    await database.start(() => ({
      origins: settings.origins(),
      aliases: settings.aliases(),
      keyHash: hashOf(keys.operatorKey),
    }));
    openDoors();
    const stopLogging = database.changed.subscribe(() =>
      log.info({ duty: database.mode, trouble: database.trouble?.reason, peers: [...database.peers.keys()] }, 'state'),
    );
    return {
      app,
      origins: settings.origins(),
      key: keys.operatorKey,
      duty: database.mode,
      async close() {
        stopLogging();
        await app.close();
        await database.close();
      },
    };
  } catch (error) {
    await app.close();
    throw error;
  }
}
