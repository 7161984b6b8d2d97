import { destination, pino, stdTimeFunctions, type Logger } from 'pino';

/** One JSON line for each record, on standard error. Nothing that holds a key is ever passed to it. */
export class Log {
  readonly debug: Logger['debug'];
  readonly info: Logger['info'];
  readonly warn: Logger['warn'];
  readonly error: Logger['error'];

  constructor(level = 'info') {
    const formatters = { level: (label: string) => ({ level: label }) };
    // A full disk under the log must not stop the show.
    const output = destination(2).on('error', () => undefined);
    const logger = pino({ level, base: null, timestamp: stdTimeFunctions.isoTime, formatters }, output);
    this.debug = logger.debug.bind(logger);
    this.info = logger.info.bind(logger);
    this.warn = logger.warn.bind(logger);
    this.error = logger.error.bind(logger);
  }
}
