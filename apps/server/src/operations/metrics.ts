import type { Outcome } from '@dcdl/protocol';
import { Injectable } from '@nestjs/common';
import { collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { Database } from '../database/database.js';

@Injectable()
export class Metrics {
  private readonly registry = new Registry();
  private collecting = false;
  private readonly commands = new Histogram({
    name: 'dcdl_command_seconds',
    help: 'From the arrival of a studio command to its outcome, commit and broadcast included',
    labelNames: ['outcome'],
    buckets: [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.5],
    registers: [this.registry],
  });

  constructor(database: Database) {
    this.gauge('dcdl_active', '1 while this server runs the show, 0 on standby or with no database', () =>
      Number(database.mode === 'active'),
    );
    this.gauge('dcdl_recording', '1 while commands can be recorded', () => Number(database.trouble === null));
  }

  timeCommand(): (outcome: Outcome) => void {
    const stop = this.commands.startTimer();
    return (outcome) => void stop({ outcome: outcome.ok ? 'taken' : outcome.reason });
  }

  countConnections(count: () => number): void {
    this.gauge('dcdl_connections', 'Pages that are connected', count);
  }

  text(): Promise<string> {
    // Node's own figures cost a timer, so they start with the first scrape.
    if (!this.collecting) collectDefaultMetrics({ register: this.registry });
    this.collecting = true;
    return this.registry.metrics();
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({ name, help, registers: [this.registry], collect: () => gauge.set(read()) });
  }
}
