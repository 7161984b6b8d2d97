import { z } from 'zod';
import { typedText, type Refusal } from './basics.js';
import { PlayerName, type HallBoard, type HallScene, type OwnView } from './hall.js';
import { LIMITS } from './limits.js';

/** The WebSocket at `/join/ws` carries JSON of the form `{"event": name, "data": …}`. A page says `hello` first. */
export const PlayerMessage = z.discriminatedUnion('event', [
  z.object({
    event: z.literal('hello'),
    data: z.object({
      code: typedText(20),
      /** A secret that the phone makes up and keeps. A projector has none. */
      token: z.string().min(20).max(100).optional(),
      /** Needed until the token has joined. */
      name: PlayerName.optional(),
    }),
  }),
  z.object({ event: z.literal('ping'), data: z.object({ sentAt: z.number() }) }),
  z.object({
    event: z.literal('entry'),
    data: z.object({ draw: z.int().min(1).max(1_000_000), answer: typedText(LIMITS.answerLength) }),
  }),
]);
export type PlayerMessage = z.infer<typeof PlayerMessage>;

export interface HallMessages {
  pong: { sentAt: number; now: number };
  scene: HallScene;
  own: OwnView;
  board: HallBoard & { joined: number };
  /** Without a refusal, the entry is committed. */
  entered: { draw: number; answer: string; refusal?: Refusal };
  /** The connection ends, and trying again as it was would not help. */
  refused: Refusal;
}

export type HallMessage = { [E in keyof HallMessages]: { event: E; data: HallMessages[E] } }[keyof HallMessages];
