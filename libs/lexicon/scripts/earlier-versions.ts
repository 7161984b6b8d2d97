import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Dictionary } from '@dcdl/solver';
import { factsOf } from '../src/changes.js';
import { earlierPath, loadDictionary, loadVersion } from '../src/shelf.js';

const everyKey = (dictionary: Dictionary) =>
  Array.from({ length: 40 }, (_, index) => dictionary.keysOfLength(index + 1)).flat();

/** Before `next` takes a shipped dictionary's place, writes how that one, and each before it, differs from `next`. */
export function keepEarlierVersions(next: Dictionary): void {
  const { name, version: outgoing } = loadDictionary(next.name);
  if (outgoing === next.version) return;
  const folder = dirname(earlierPath(name, outgoing));
  const kept = existsSync(folder) ? readdirSync(folder).map((file) => basename(file, '.json.gz')) : [];
  const versions = [outgoing, ...kept].flatMap((version) => loadVersion(name, version) ?? []);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const earlier of versions.filter(({ version }) => version !== next.version)) {
    const changes = [...new Set([...everyKey(earlier), ...everyKey(next)])]
      .filter((key) => !isDeepStrictEqual(factsOf(earlier, key), factsOf(next, key)))
      .map((key) => [key, factsOf(earlier, key)]);
    writeFileSync(earlierPath(name, earlier.version), gzipSync(JSON.stringify(changes), { level: 9 }));
  }
}
