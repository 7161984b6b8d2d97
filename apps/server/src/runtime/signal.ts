/** Tells its subscribers that something changed. */
export class Signal<Arguments extends unknown[] = []> {
  private readonly listeners = new Set<(...args: Arguments) => void>();

  /** Returns the way to stop. */
  subscribe(listener: (...args: Arguments) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  emit(...args: Arguments): void {
    for (const listener of this.listeners) listener(...args);
  }
}
