// The least that any server must do for a command: take a message, commit one row durably, and send a message on.
import pg from 'pg';
import { WebSocketServer } from 'ws';
import { PGliteThread } from '../../apps/server/src/database/embedded/pglite-thread.ts';

const [location] = process.argv.slice(2);
const thread = location.startsWith('postgres') ? null : new PGliteThread(location);
await thread?.start();
const database = new pg.Client(
  thread ? { stream: () => thread.connect(), user: 'postgres', database: 'postgres' } : location,
);
await database.connect();
await database.query('CREATE TABLE floor (id serial PRIMARY KEY, body text)');

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));
server.on('connection', (sender) =>
  sender.on('message', async (message) => {
    await database.query({ name: 'floor', text: 'INSERT INTO floor (body) VALUES ($1)' }, [String(message)]);
    for (const client of server.clients) if (client !== sender) client.send(message, { binary: false });
  }),
);
process.on('disconnect', () => process.exit());
