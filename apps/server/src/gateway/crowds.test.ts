import { once } from 'node:events';
import { LIMITS } from '@dcdl/protocol';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import { startTestServer, until } from '../server.fixture.js';

describe('a crowd of sockets with no key', () => {
  const sockets = [];
  let server;
  beforeEach(async () => void (server = await startTestServer(undefined, { trustProxy: true })));
  afterEach(() => {
    for (const socket of sockets.splice(0)) socket.terminate();
    return server.stop();
  });

  async function open(address = '192.0.2.1') {
    const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`, { headers: { 'X-Forwarded-For': address } });
    sockets.push(socket);
    await once(socket, 'open');
    return socket;
  }

  async function overlay(address) {
    const socket = await open(address);
    socket.send(JSON.stringify({ event: 'hello', data: { studio: 'main', screen: 'program', label: 'x'.repeat(40) } }));
    const { event, data } = JSON.parse((await once(socket, 'message'))[0]);
    return data.reason ?? event;
  }

  it('is capped for each address and for the studio, and leaves the console a short status', async () => {
    const answers = [];
    for (let count = 0; count <= LIMITS.overlaysPerAddress; count++) answers.push(await overlay('192.0.2.1'));
    for (let count = LIMITS.overlaysPerAddress; count <= LIMITS.overlays; count++)
      answers.push(await overlay(`198.51.100.${count % 100}`));
    const refused = answers.flatMap((answer, at) => (answer === 'welcome' ? [] : [[at, answer]]));
    expect(refused).toEqual([LIMITS.overlaysPerAddress, LIMITS.overlays + 1].map((at) => [at, 'too-many-overlays']));

    const status = await until(await server.connect('console'), (connection) => connection.status);
    expect(status.unlisted).toBe(LIMITS.overlays - LIMITS.screensListed);
    expect(status.connected.at(-1).screen).toBe('console');
    expect(JSON.stringify(status).length).toBeLessThan(12_000);
  });

  it('loses its oldest when it says nothing, and shuts nobody out', async () => {
    const seated = await server.connect('console');
    for (let count = 0; count < LIMITS.socketsWaiting; count++) await open();
    expect((await server.connect('podium', await server.newKey('podium-a'))).link).toBe('open');
    await expect.poll(() => sockets[0].readyState).toBe(WebSocket.CLOSED);
    expect([sockets.at(-1).readyState, seated.link]).toEqual([WebSocket.OPEN, 'open']);
  });
});
