// The tests that start no server, browser or database, and so need no build.
import { binOf, install, runNode } from './workspace.mjs';

install();
process.exitCode = runNode([binOf('vitest'), 'run', '--project', 'unit', ...process.argv.slice(2)]).status ?? 1;
