import { createHash, randomBytes } from 'node:crypto';
import { chmodSync, existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { operatorKeyFile } from '@dcdl/files';

export const newKey = (): string => randomBytes(24).toString('base64url');

/** Keys are long and random, so a quick hash is enough. */
export const hashOf = (key: string): string => createHash('sha256').update(key).digest('hex');

export function storeOperatorKey(dataFolder: string, key: string): string {
  const file = operatorKeyFile(dataFolder);
  writeFileSync(`${file}.new`, `${key}\n`, { mode: 0o600, flush: true });
  renameSync(`${file}.new`, file);
  return key;
}

/** The same across restarts, in a file that only its owner can read. */
export function operatorKeyOf(dataFolder: string): string {
  const file = operatorKeyFile(dataFolder);
  const stored = existsSync(file) ? readFileSync(file, 'utf8').trim() : '';
  if (!stored) return storeOperatorKey(dataFolder, newKey());
  chmodSync(file, 0o600);
  return stored;
}
