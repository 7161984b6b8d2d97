// The least that any server must do for a command: take a message, commit one row durably, and send a message on.
import pg from 'pg';
import { WebSocketServer } from 'ws';
import { openPGlite } from '../../apps/server/src/database/durable-pglite.ts';
import { PreparedWrites } from '../../apps/server/src/database/prepared-writes.ts';

const [location] = process.argv.slice(2);
const onServer = location.startsWith('postgres');
const database = onServer ? new pg.Client(location) : await openPGlite(location);
await database.connect?.();
await database.query('CREATE TABLE floor (id serial PRIMARY KEY, body text)');

const sql = 'INSERT INTO floor (body) VALUES ($1)';
const writes = onServer ? null : new PreparedWrites(database);
const commit = (params) => writes?.commit([{ sql, params }]) ?? database.query({ name: 'floor', text: sql }, params);

const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () => process.send(server.address().port));
server.on('connection', (sender) =>
  sender.on('message', async (message) => {
    await commit([String(message)]);
    for (const client of server.clients) if (client !== sender) client.send(message, { binary: false });
  }),
);
process.on('disconnect', () => process.exit());
