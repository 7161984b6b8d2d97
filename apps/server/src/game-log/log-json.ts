import type { LogEntry } from '@dcdl/protocol';

/** A log travels as JSON. This stands apart from the store, so that other threads need not load the framework. */
export const entriesIn = (log: string): LogEntry[] => JSON.parse(log) as LogEntry[];
