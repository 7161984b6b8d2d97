import fc from 'fast-check';
import { Bundle, encode, Message } from 'node-osc';
import { describe, expect, it } from 'vitest';
import { LARGEST_PACKET, readRequests } from './osc-packets.js';

const next = (...args) => encode(new Message('/dcdl/main/next', ...args));

describe('reading OSC', () => {
  it('finds the key and the number in either order, whatever the number’s type', () => {
    for (const args of [
      ['k', 1],
      [1, ' k '],
      ['k', true],
      ['k', { type: 'float', value: 1 }],
    ])
      expect(readRequests(next(...args))).toEqual([
        { address: '/dcdl/main/next', studio: 'main', name: 'next', key: 'k', number: 1 },
      ]);
  });

  it('reads the messages of nested bundles in order', () => {
    const bundle = new Bundle(['/dcdl/main/confirm', 'k']);
    bundle.append(new Bundle(['/dcdl/main/reveal', 'k']));
    expect(readRequests(encode(bundle)).map(({ name }) => name)).toEqual(['confirm', 'reveal']);
  });

  it('ignores other programs’ messages, its own replies and feedback, and a packet that is too large', () => {
    for (const address of ['/lights/1/go', '/dcdl/reply', '/dcdl/main/state/scoreA'])
      expect(readRequests(encode(new Message(address, 'k')))).toEqual([]);
    expect(readRequests(next('k'.repeat(LARGEST_PACKET)))).toEqual([]);
  });

  it('survives damaged packets', () => {
    const sound = encode(new Bundle(['/dcdl/main/next', 'key', 1, Buffer.from('blob')], ['/dcdl/main/undo', 'key']));
    const damage = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.constantFrom(0, 1, 91, 98, 127, 128, 252, 255)));
    const property = fc.property(damage, fc.nat(sound.length), (changes, length) => {
      const packet = Buffer.from(sound);
      for (const [at, byte] of changes) packet[at] = byte;
      expect(readRequests(packet).length).toBeLessThanOrEqual(2);
      expect(readRequests(packet.subarray(0, length)).length).toBeLessThanOrEqual(2);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
