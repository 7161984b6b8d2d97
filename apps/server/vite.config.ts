import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeProgram } from '../../scripts/vite-presets.mjs';

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.worker.ts'));

export default nodeProgram('server', {
  main: 'src/main.ts',
  ...Object.fromEntries(workers.map((path) => [basename(path, '.ts'), `src/${path}`])),
});
