import { fromBuffer, toBuffer, type OscMessageOutput, type OscPacketOutput } from 'osc-min';

export const LARGEST_PACKET = 2048;

/** `/dcdl/<studio>/<name>`, with a key and perhaps a number, in either order. */
export interface OscRequest {
  address: string;
  studio: string;
  name: string;
  key: string | undefined;
  number: number | undefined;
}

// Replies and feedback have fewer parts or more, so a server that hears its own does not answer.
const ADDRESS = /^\/dcdl\/([^/]+)\/([^/]+)\/?$/;

const messagesIn = (packet: OscPacketOutput): OscMessageOutput[] =>
  packet.oscType === 'bundle' ? packet.elements.flatMap(messagesIn) : [packet];

function requestIn({ address, args }: OscMessageOutput): OscRequest[] {
  const [, studio, name] = ADDRESS.exec(address) ?? [];
  if (!studio || !name) return [];
  const values = args.map(({ value }) =>
    typeof value === 'boolean' || typeof value === 'bigint' ? Number(value) : value,
  );
  const key = values.find((value) => typeof value === 'string')?.trim();
  return [{ address, studio, name, key, number: values.find((value) => typeof value === 'number') }];
}

/** The requests in a datagram, in order. There are none in one that is too large, malformed or meant for another program. */
export function readRequests(datagram: Buffer): OscRequest[] {
  if (datagram.length > LARGEST_PACKET) return [];
  try {
    return messagesIn(fromBuffer(datagram)).flatMap(requestIn);
  } catch {
    return [];
  }
}

export const oscMessage = (address: string, ...values: (string | number)[]): DataView =>
  toBuffer({ address, args: values.map((value) => (typeof value === 'number' ? { type: 'integer', value } : value)) });
