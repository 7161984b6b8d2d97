import type { IncomingMessage } from 'node:http';
import type { RequestHandler } from 'express';
import helmet from 'helmet';

/** Safari before 15.4 does not count a page's own WebSocket as `'self'`. */
const ownSockets = ({ headers: { host = '' } }: IncomingMessage) =>
  /^[\w.:-]+$/.test(host) ? `ws://${host} wss://${host}` : '';

/** `mayFailOver`: pages may have to carry on with a server that did not exist when they were loaded. */
export function securityHeaders(mayFailOver: boolean): RequestHandler {
  const servers = mayFailOver ? ["'self'", 'http:', 'https:', 'ws:', 'wss:'] : ["'self'"];
  const framedBy = (frameAncestors: string[] | null) =>
    helmet({
      contentSecurityPolicy: {
        useDefaults: false,
        directives: {
          defaultSrc: ["'self'"],
          // OBS injects its own CSS as an inline style.
          styleSrc: ["'self'", "'unsafe-inline'"],
          connectSrc: mayFailOver ? servers : [...servers, ownSockets],
          imgSrc: [...servers, 'data:', 'blob:'],
          fontSrc: [...servers, 'data:'],
          objectSrc: ["'none'"],
          baseUri: ["'none'"],
          formAction: ["'self'"],
          ...(frameAncestors && { frameAncestors }),
        },
      },
      // A studio's network is plain HTTP, and a mixer's loader file frames the overlay from elsewhere.
      strictTransportSecurity: false,
      crossOriginOpenerPolicy: false,
      originAgentCluster: false,
      crossOriginResourcePolicy: false,
      xFrameOptions: false,
    });
  const [overlay, other] = [framedBy(null), framedBy(["'self'"])];
  return (request, response, next) =>
    (request.path.startsWith('/graphics/') ? overlay : other)(request, response, next);
}
