import { pathToFileURL } from 'node:url';
import { dcdl, setUp } from './workspace.mjs';

setUp();
// In this process, so that Ctrl+C and SIGTERM reach the server itself.
process.argv.splice(1, 1, dcdl, 'serve');
await import(pathToFileURL(dcdl).href);
