import { readdirSync } from 'node:fs';
import { constants, getPriority, setPriority } from 'node:os';

/** Less than a worker's step, since the main thread waits for V8's helpers when they collect together. */
const HELPER_STEP = 5;
const WORKER_STEP = 10;

/** Only on Linux is a priority a thread's own. */
function onLinux(change: () => void): void {
  try {
    if (process.platform === 'linux') change();
  } catch {
    // A sandbox may forbid it, and the work is still right.
  }
}

const belowMainThread = (step: number): number =>
  Math.min(constants.priority.PRIORITY_LOW, getPriority(process.pid) + step);

/** For a worker, so that the live games have a busy core first. */
export const lowerThisThread = (): void => onLinux(() => setPriority(belowMainThread(WORKER_STEP)));

/** V8 compiles and marks on four threads of its own, which crowd out the main one on a machine with few cores. */
export const lowerHelperThreads = (): void =>
  onLinux(() => {
    const priority = belowMainThread(HELPER_STEP);
    for (const thread of readdirSync('/proc/self/task').map(Number))
      if (thread !== process.pid && getPriority(thread) < priority) setPriority(thread, priority);
  });
