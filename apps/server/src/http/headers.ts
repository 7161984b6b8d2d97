import type { RequestHandler } from 'express';
import helmet from 'helmet';
import type { Origins } from '../auth/origins.js';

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
          connectSrc: servers,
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

/** Lets the pages of a peer call this server. Any page may ask whether it is up. */
export function peerAccess(origins: Origins): RequestHandler {
  return (request, response, next) => {
    const { origin } = request.headers;
    response.vary('Origin');
    if (request.path === '/api/health') response.set('Access-Control-Allow-Origin', '*');
    if (!origin || !origins.isOurs(request)) return next();
    response.set({ 'Access-Control-Allow-Origin': origin, 'Access-Control-Expose-Headers': 'Content-Disposition' });
    if (request.method !== 'OPTIONS') return next();
    response.set({
      'Access-Control-Allow-Methods': '*',
      'Access-Control-Allow-Headers': 'Authorization, *',
      'Access-Control-Max-Age': '600',
    });
    response.sendStatus(204);
  };
}
