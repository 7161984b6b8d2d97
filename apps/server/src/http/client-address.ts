import type { IncomingMessage } from 'node:http';
import type { Settings } from '../runtime/settings.js';

/** A proxy adds the address that it saw after any that the client claimed. */
export function addressOf({ headers, socket }: IncomingMessage, { trustProxy }: Settings): string {
  const forwarded = trustProxy ? String(headers['x-forwarded-for'] ?? '') : '';
  return forwarded.split(',').at(-1)?.trim() || (socket.remoteAddress ?? '');
}
