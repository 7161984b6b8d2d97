import { expect, it } from 'vitest';
import { mixerAddress, outputAddresses, requireReachableServer } from './output-address.js';

it.each([
  ['regie.test', 'ws://regie.test:4455/'],
  ['regie.test:80', 'ws://regie.test/'],
  ['[::1]:4000', 'ws://[::1]:4000/'],
  ['wss://regie.test', 'wss://regie.test/'],
])('reads the address %s', (typed, address) => {
  expect(mixerAddress(['ws', 'wss'], 4455)(typed).href).toBe(address);
});

it.each(['', 'regie:port', 'ftp://regie.test'])('refuses the address "%s"', (typed) => {
  expect(() => mixerAddress(['ws'], 4455)(typed)).toThrow(/an address such as/);
});

it('asks for the address of the server when the mixer is on another machine', () => {
  const [near, far] = [new URL('ws://127.0.0.1'), new URL('ws://regie.test')];
  expect(() => requireReachableServer(far, { graphic: 'program' })).toThrow(/--url/);
  expect(() => requireReachableServer(far, { graphic: 'program', url: 'http://studio.test' })).not.toThrow();
  expect(() => requireReachableServer(near, { graphic: 'program' })).not.toThrow();
});

it('makes each server the standby of the other', () => {
  expect(outputAddresses({ graphic: 'clock', url: 'http://one.test', standby: 'http://two.test' })).toEqual([
    'http://one.test/graphics/clock?standby=http%3A%2F%2Ftwo.test',
    'http://two.test/graphics/clock?standby=http%3A%2F%2Fone.test',
  ]);
});
