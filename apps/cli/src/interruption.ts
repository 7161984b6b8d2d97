import { constants } from 'node:os';

/**
 * Aborts on Ctrl C, a polite kill or a closed terminal, with the shell's exit status for it as the reason. These no longer
 * end the process, even when repeated: the command has to wind down by itself.
 */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(name, () => controller.abort(128 + constants.signals[name]));
  return controller.signal;
}
