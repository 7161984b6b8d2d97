import { Task } from '@lit/task';
import type { ReactiveControllerHost } from 'lit';
import { attempt } from './toasts.js';

/**
 * Asks the server whenever its element comes into the page, and whenever `args` change. A refusal is shown in a toast,
 * and the last answer stays.
 */
export class RequestTask<Answer> extends Task<readonly unknown[], Answer | undefined> {
  constructor(host: ReactiveControllerHost, request: () => Promise<Answer>, args?: () => unknown[]) {
    super(host, {
      task: async () => (await attempt(request())) ?? this.value,
      args,
      onError: (error) => reportError(error),
    });
  }

  hostConnected(): void {
    void this.run();
  }
}
