import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import { installedPath } from '@dcdl/files';
import { Signal } from '../../runtime/signal.js';
import { PortSocket } from './port-socket.js';

/** Runs PGlite on a thread of its own, which only this process can reach. */
export class PGliteThread {
  readonly crashed = new Signal<[Error]>();
  /** Why it is not running, for whoever tries to connect. */
  downBecause: Error | undefined;
  private worker: Worker | undefined;

  constructor(readonly folder: string) {}

  async start(): Promise<void> {
    const worker = new Worker(installedPath('dist/server/pglite.worker.js'), { workerData: this.folder });
    await once(worker, 'message');
    const crash = (error: Error) => {
      if (this.worker !== worker) return;
      this.worker = undefined;
      this.crashed.emit(error);
    };
    this.downBecause = undefined;
    this.worker = worker.on('error', crash).on('exit', () => crash(new Error('the database’s thread has ended')));
  }

  /** Ends the connection before it. While the thread is not running, it is closed at once. */
  connect(): PortSocket {
    const { port1, port2 } = new MessageChannel();
    if (this.worker) this.worker.postMessage(port2, [port2]);
    else port2.close();
    return new PortSocket(port1, () => this.downBecause);
  }

  /** Shuts PostgreSQL down, so that the next start has nothing to recover. */
  async stop(): Promise<void> {
    const worker = this.detach();
    worker?.postMessage(null);
    if (worker) await once(worker, 'exit');
  }

  async kill(): Promise<void> {
    await this.detach()?.terminate();
  }

  private detach(): Worker | undefined {
    const { worker } = this;
    this.worker = undefined;
    return worker;
  }
}
