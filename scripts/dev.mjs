// Serves, and on each change rebuilds what it touches, restarts the server and reloads the open pages.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { serveWorkbench } from './workbench.mjs';
import { build, dcdl, root, setUp } from './workspace.mjs';

const SETTLE_MS = 150;
const projects = (group) => readdirSync(join(root, group)).map((name) => join(group, name, 'src'));
const sources = [...projects('apps'), ...projects('libs'), 'graphics-templates', 'prisma/schema', 'prisma/migrations'];

// Pages that are built this way reload when their server comes back.
process.env.VITE_RELOAD = 'true';
const serve = () => spawn(process.execPath, [dcdl, 'serve', ...process.argv.slice(2)], { stdio: 'inherit' });

setUp();
const { data } = parseArgs({ options: { data: { type: 'string' } }, strict: false }).values;
console.log(`Graphics workbench: ${(await serveWorkbench(data)).url}`);
let server = serve();
let timer;
let rebuilding = Promise.resolve();

async function rebuild() {
  console.log('Rebuilding…');
  if (!build()) return;
  if (server.kill()) await once(server, 'exit');
  server = serve();
}

for (const folder of sources.map((source) => join(root, source)).filter(existsSync)) {
  watch(folder, { recursive: true }, (_, file) => {
    if (/node_modules|\.test\.ts$|timestamp/.test(file ?? '')) return;
    clearTimeout(timer);
    timer = setTimeout(() => (rebuilding = rebuilding.then(rebuild)), SETTLE_MS);
  });
}

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => {
    server.kill();
    process.exit();
  });
}
