// The tests that start no server, browser or database.
import { binOf, runNode, setUp } from './workspace.mjs';

setUp();
process.exitCode = runNode([binOf('vitest'), 'run', '--project', 'unit', ...process.argv.slice(2)]).status ?? 1;
