import type { RequestHandler } from 'express';
import { isPublic } from '../http/public-port.js';
import type { Origins } from './origins.js';

/** Lets the pages of a peer call this server. Any page may ask whether it is up. */
export function peerAccess(origins: Origins): RequestHandler {
  return (request, response, next) => {
    const { origin } = request.headers;
    response.vary('Origin');
    if (request.path === '/api/health') response.set('Access-Control-Allow-Origin', '*');
    if (!origin || isPublic(request) || !origins.isOurs(request)) return next();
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
