import { install, nx } from './workspace.mjs';

install();
process.exit(nx(process.argv.slice(2)).status ?? 1);
