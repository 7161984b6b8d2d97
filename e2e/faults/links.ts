import { once } from 'node:events';
import { setTimeout as pause } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { startProxy } from '../support/proxy.js';
import { until } from '../support/server.js';

const isListed =
  (label) =>
  ({ status }) =>
    status?.connected.some((client) => client.label === label);

/** A console behind a proxy, and what a second one, connected directly, sees of it. */
export async function behindProxy(server, label) {
  const proxy = await startProxy(server.url);
  const [page, desk] = [
    await server.connect('console', server.key, { origins: [proxy.url], label }),
    await server.connect('console'),
  ];
  await until(desk, isListed(label));
  const { id } = desk.status.connected.find((client) => client.label === label);
  return {
    proxy,
    page,
    desk,
    pageNotices: () => until(page, ({ link }) => link === 'lost'),
    serverNotices: () => until(desk, ({ status }) => !status.connected.some((client) => client.id === id)),
  };
}

/** An overlay that stops reading. `dropped` resolves once the server has let it go. */
export async function slowOverlay(server, desk) {
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}/ws`).on('error', () => undefined);
  await once(socket, 'open');
  socket.send(JSON.stringify({ event: 'hello', data: { studio: 'main', screen: 'program', label: 'slow' } }));
  await until(desk, isListed('slow'));
  socket.pause();
  return { dropped: until(desk, (connection) => !isListed('slow')(connection)).then(() => socket.terminate()) };
}

/** Milliseconds until the promise that `act` returns is kept. */
export async function timeOf(act, settleFirst = 0) {
  await pause(settleFirst);
  const startedAt = performance.now();
  await act();
  return performance.now() - startedAt;
}
