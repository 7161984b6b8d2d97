import { constants, setPriority } from 'node:os';

/** Called on a worker thread, lets the live games have a busy core first. Only on Linux is a priority a thread's own. */
export function lowerThreadPriority(): void {
  if (process.platform !== 'linux') return;
  try {
    setPriority(constants.priority.PRIORITY_BELOW_NORMAL);
  } catch {
    // A sandbox may forbid it, and the work is still right.
  }
}
