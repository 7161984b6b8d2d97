import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { nodeProgram } from '../../scripts/vite-presets.mjs';

const workers = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.worker.ts'));

const entries = {
  main: 'src/main.ts',
  tasks: 'src/workers/tasks.ts',
  ...Object.fromEntries(workers.map((path) => [basename(path, '.ts'), `src/${path}`])),
};

// Nest's errors name classes.
export default nodeProgram('server', entries, { keepNames: true });
