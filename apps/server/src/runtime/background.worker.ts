// Every other thread starts here, so that even the loading of its code lets the live games have a busy core first.
import { constants, setPriority } from 'node:os';
import { pathToFileURL } from 'node:url';

try {
  // Only on Linux is a priority a thread's own.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
} catch {
  // A sandbox may forbid it, and the work is still right.
}
await import(/* @vite-ignore */ pathToFileURL(process.argv[2] ?? '').href);
