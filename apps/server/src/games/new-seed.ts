import { randomBytes } from 'node:crypto';

export const newSeed = (): string => randomBytes(32).toString('hex');
