import type { ServerMessages } from '@dcdl/protocol';
import * as ws from 'ws';

const TEXT = { fin: true, opcode: 1, mask: false, rsv1: false, readOnly: false };

// `ws` exports it, but its type declarations do not.
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: typeof TEXT): Buffer[] } };

/** A message as a whole WebSocket frame, so that one sent to fifty pages is framed once. */
export const encode = <E extends keyof ServerMessages>(event: E, data: ServerMessages[E]): Buffer =>
  Buffer.concat(Sender.frame(Buffer.from(JSON.stringify({ event, data })), TEXT));
