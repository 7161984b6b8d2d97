import { createHash } from 'node:crypto';

/** The same content gives the same id, so that a game cannot be imported twice. */
export function idFrom(content: string): string {
  const hex = createHash('sha256').update(content).digest('hex');
  return `${hex.slice(0, 8)}-${hex.slice(8, 12)}-8${hex.slice(13, 16)}-8${hex.slice(17, 20)}-${hex.slice(20, 32)}`;
}

/** That of a match whose sheet gave it none. */
export const matchBegunBy = (gameId: string): string => idFrom(`match ${gameId}`);
