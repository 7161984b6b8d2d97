import { once } from 'node:events';
import { Server } from 'node-osc';

/** A control surface, played by node-osc on loopback. `state` gathers the feedback, and `heard` every message. */
export async function openSurface(port, key, studio = 'main') {
  const socket = new Server(0, '127.0.0.1');
  await once(socket, 'listening');
  const surface = {
    port: socket.port,
    state: {},
    heard: [],
    post: (packet) => socket.send(packet, port, '127.0.0.1'),
    /** Resolves with the server's reply: `ok`, or the reason for a refusal. */
    async press(name, args = [key]) {
      const address = `/dcdl/${studio}/${name}`;
      const reply = new Promise((resolve) => {
        const listener = ([, answered, result]) => {
          if (answered !== address) return;
          socket.off('/dcdl/reply', listener);
          resolve(result);
        };
        socket.on('/dcdl/reply', listener);
      });
      await surface.post([address, ...args]);
      return reply;
    },
    close: () => socket.close(),
  };
  socket.on('message', (message) => {
    surface.heard.push(message);
    const field = message[0].split(`/dcdl/${studio}/state/`)[1];
    if (field) surface.state[field] = message[1];
  });
  return surface;
}
