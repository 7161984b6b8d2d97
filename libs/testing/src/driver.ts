import { randomUUID } from 'node:crypto';
import { Api, Connection } from '@dcdl/client';
import { WebSocket } from 'ws';

export const CONTESTANTS = { a: { name: 'Camille' }, b: { name: 'Dominique' } };

/** Resolves with the first truthy value that `read` gives, checking at each change of the connection. */
export function until(connection, read) {
  return new Promise((resolve) => {
    const check = () => {
      const value = read(connection);
      if (!value) return;
      stop();
      resolve(value);
    };
    const stop = connection.subscribe(check);
    check();
  });
}

/** Drives a server through its public API, as the operator. */
export function driver(urlOf, key) {
  const api = new Api(urlOf, key);
  const connections = [];
  const view = (studio = 'main') => api.get(`/api/studios/${studio}`);

  /** Throws an `ApiError` when the command is refused. */
  async function send(command, studio = 'main') {
    const { game } = await view(studio);
    const on = game ? { game: game.id, revision: game.revision } : undefined;
    return api.post(`/api/studios/${studio}/commands`, {
      id: randomUUID(),
      on,
      command: typeof command === 'string' ? { type: command } : command,
    });
  }

  return {
    api,
    view,
    send,
    /** Starts a game, in place of whatever is being played. */
    async newGame(options = {}, studio = 'main') {
      const { game } = await view(studio);
      if (game && game.next !== 'await-game') await send('abandon', studio);
      return (await send({ type: 'start-game', format: 'tv', contestants: CONTESTANTS, ...options }, studio)).on.game;
    },
    newKey: async (role, studio = 'main') => (await api.post('/api/keys', { role, studio })).key,
    /** A page's own connection, once it has its first view or picture, or its refusal. */
    async connect(screen, screenKey = key, options = {}) {
      const connection = new Connection({
        studio: 'main',
        screen,
        key: screenKey,
        origins: [urlOf()],
        openSocket: (url) => new WebSocket(url),
        ...options,
      });
      connections.push(connection);
      await until(connection, ({ view, picture, refusal }) => view ?? picture ?? refusal);
      return connection;
    },
    disconnectAll: () => connections.splice(0).forEach((connection) => connection.close()),
  };
}
