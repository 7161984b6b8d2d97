/** Runs tasks one after the other, in the order given. */
export class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(task: () => T | Promise<T>): Promise<T> {
    const result = this.last.then(task);
    // The caller gets the failure; the next task runs all the same.
    this.last = result.catch(() => undefined);
    return result;
  }
}
