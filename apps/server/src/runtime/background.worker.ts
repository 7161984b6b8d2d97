// Every other thread starts here, so that even the loading of its code is done at a low priority.
import { pathToFileURL } from 'node:url';
import { lowerThisThread } from './priorities.js';

lowerThisThread();
await import(/* @vite-ignore */ pathToFileURL(process.argv[2] ?? '').href);
