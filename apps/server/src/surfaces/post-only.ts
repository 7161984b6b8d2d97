import type { RequestHandler } from 'express';
import { isPublic } from '../http/public-port.js';
import { Refused } from '../runtime/refused.js';

const POST_ONLY = new Refused(405, 'post-only', {
  fr: 'une action s’envoie par POST, avec l’en-tête « Authorization: Bearer CLÉ »',
  en: 'send an action as a POST, with the header "Authorization: Bearer KEY"',
});

/** It comes before the key is asked for, since whoever tries an action's address in a browser sends none. */
export const postOnly: RequestHandler = (request, response, next) => {
  if (request.method === 'POST' || isPublic(request)) return next();
  response.set('Allow', 'POST');
  throw POST_ONLY;
};
