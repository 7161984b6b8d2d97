import { Catch, HttpException, type ArgumentsHost, type ExceptionFilter } from '@nestjs/common';
import type { Response } from 'express';
import { troubleIn } from '../database/trouble.js';
import { Log } from '../runtime/log.js';
import { Refused } from '../runtime/refused.js';

/** Any failure, as a refusal. One that nobody foresaw is logged, and tells the caller nothing of the server's insides. */
export function asRefused(error: unknown, log: Log): Refused {
  if (error instanceof Refused) return error;
  const { status, limit, message } = (error ?? {}) as { status?: number; limit?: number; message?: string };
  const code = error instanceof HttpException ? error.getStatus() : status;
  if (code === 404)
    return new Refused(404, 'not-found', {
      fr: 'il n’y a rien à cette adresse',
      en: 'there is nothing at this address',
    });
  if (code === 413)
    return new Refused(413, 'too-large', {
      fr: `plus de ${limit} octets`,
      en: `more than the limit of ${limit} bytes`,
    });
  if (code && code < 500)
    return new Refused(code, 'malformed', {
      fr: 'requête illisible : son adresse, son encodage ou son JSON est mal formé',
      en: `unreadable request: ${message}`,
    });
  log.error({ err: error }, 'a request failed');
  const trouble = troubleIn(error);
  return trouble
    ? Refused.by(503, trouble)
    : new Refused(500, 'internal', {
        fr: 'erreur interne : voyez le journal du serveur',
        en: 'internal error: see the server’s log',
      });
}

@Catch()
export class RefusalFilter implements ExceptionFilter {
  constructor(private readonly log: Log) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const { status, refusal } = asRefused(error, this.log);
    if (host.getType() !== 'http') return;
    const response = host.switchToHttp().getResponse<Response>();
    if (response.headersSent) response.destroy();
    else
      response
        .status(status)
        .type('json')
        .json({ ok: false, ...refusal });
  }
}
