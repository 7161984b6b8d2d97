import { Duplex } from 'node:stream';
import type { MessagePort } from 'node:worker_threads';

/** Posts bytes in a buffer of their own: a small `Buffer` shares a larger one, which would be copied whole. */
export function postBytes(port: MessagePort, pieces: Uint8Array[]): void {
  const bytes = new Uint8Array(Buffer.concat(pieces));
  port.postMessage(bytes, [bytes.buffer]);
}

/** What `pg` needs of a socket, over a port to another thread. `pg` writes a whole query at once, so each is one message. */
export class PortSocket extends Duplex {
  constructor(
    private readonly port: MessagePort,
    whyClosed: () => Error | undefined,
  ) {
    super();
    port.on('message', (bytes: Uint8Array) => this.push(bytes));
    port.on('close', () => this.destroy(whyClosed()));
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  setNoDelay(): void {}

  ref(): void {
    this.port.ref();
  }

  override _read(): void {}

  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    postBytes(
      this.port,
      writes.map(({ chunk }) => chunk),
    );
    done();
  }

  override _final(done: () => void): void {
    this.port.close();
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.port.close();
    done(error);
  }
}
