import type { ServerMessages } from '@dcdl/protocol';

export const encode = <E extends keyof ServerMessages>(event: E, data: ServerMessages[E]): Buffer =>
  Buffer.from(JSON.stringify({ event, data }));
