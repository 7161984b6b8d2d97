import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback in front of a test's server. `delay` and `jitter` are milliseconds, in each direction. */
export async function startProxy(targetUrl, { delay = 0, jitter = 0 } = {}) {
  const sockets = new Set();
  const stalled = new WeakSet();

  function relay(from, to, isReply) {
    let last = Promise.resolve();
    const later = (action) => {
      const wait = proxy.delay + Math.random() * jitter;
      const due = wait > 0 ? new Promise((resolve) => setTimeout(resolve, wait)) : null;
      last = last.then(() => due).then(action);
    };
    sockets.add(from.setNoDelay());
    from.on('data', (chunk) => stalled.has(from) || (isReply && proxy.losesReplies) || later(() => to.write(chunk)));
    from.on('error', () => undefined);
    from.on('close', () => {
      sockets.delete(from);
      if (!stalled.has(from)) later(() => to.end());
    });
  }

  const listener = createServer((client) => {
    const upstream = connect(Number(new URL(targetUrl).port), '127.0.0.1');
    relay(client, upstream, false);
    relay(upstream, client, true);
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');

  const proxy = {
    url: `http://127.0.0.1:${listener.address().port}`,
    port: listener.address().port,
    delay,
    /** While set, what the server sends is dropped. */
    losesReplies: false,
    /** The connections now open go silent for good, with neither end told. */
    stall: () => sockets.forEach((socket) => stalled.add(socket)),
    cut: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      proxy.cut();
      listener.close();
    },
  };
  return proxy;
}
