import { parentPort, type Worker } from 'node:worker_threads';
import { startThread } from './start-thread.js';

type Jobs = Record<string, (input: never) => unknown>;
type Answer = { id: number } & ({ result: unknown } | { error: Error });

const IDLE_MS = 120_000;

/** Runs the jobs of a `NAME.worker.ts` on another thread, which lives only while it is in use. */
export class JobThread<Offered extends Jobs> {
  private worker: Worker | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (answer: Answer) => void>();

  constructor(private readonly name: string) {}

  async run<Job extends keyof Offered>(
    job: Job,
    input: Parameters<Offered[Job]>[0],
  ): Promise<Awaited<ReturnType<Offered[Job]>>> {
    const id = ++this.lastId;
    clearTimeout(this.idleTimer);
    (this.worker ??= this.start()).postMessage({ id, job, input });
    const answer = await new Promise<Answer>((resolve) => this.waiting.set(id, resolve));
    this.waiting.delete(id);
    clearTimeout(this.idleTimer);
    if (this.waiting.size === 0) this.idleTimer = setTimeout(() => void this.close(), IDLE_MS).unref();
    if ('error' in answer) throw answer.error;
    return answer.result as Awaited<ReturnType<Offered[Job]>>;
  }

  async close(): Promise<void> {
    await this.abandon(new Error(`the ${this.name} thread was stopped`))?.terminate();
  }

  private start(): Worker {
    return startThread(this.name)
      .on('message', (answer: Answer) => this.waiting.get(answer.id)?.(answer))
      .on('error', (error) => this.abandon(error));
  }

  private abandon(error: Error): Worker | undefined {
    const { worker } = this;
    this.worker = undefined;
    for (const [id, settle] of this.waiting) settle({ id, error });
    return worker;
  }
}

/** The worker's side. */
export function offerJobs(jobs: Jobs): void {
  parentPort?.on('message', async ({ id, job, input }: { id: number; job: string; input: never }) => {
    try {
      parentPort?.postMessage({ id, result: await jobs[job]?.(input) });
    } catch (error) {
      parentPort?.postMessage({ id, error });
    }
  });
}
