import { withPrograms } from './programs.mjs';
import { binOf, runNode, setUp } from './workspace.mjs';

setUp();
await withPrograms((env) => {
  process.exitCode = runNode([binOf('vitest'), 'run', ...process.argv.slice(2)], { env }).status ?? 1;
});
