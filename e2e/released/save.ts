// Saves a small data set with this release, and what the API says of it. Every later release must open it whole.
import { mkdirSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { packageVersion } from '@dcdl/files';
import { dcdl } from '@dcdl/testing';
import { PNG } from 'pngjs';
import { playMoves, startClock } from '../support/playing.js';
import { CONTESTANTS, startServer } from '../support/server.js';
import { RELEASED_SHEET } from './sheet.js';

const folder = fileURLToPath(new URL(packageVersion(), import.meta.url));
mkdirSync(folder);
const server = await startServer({ database: 'embedded' });
const { api, send } = server;

await api.post('/api/studios', { id: 'second', name: 'Studio 2' });
await server.newKey('judge');
await api.post('/api/dictionaries/fr/studio-words', { word: 'dcdliste', accepted: true });
await api.post('/api/bank', { prompt: { kind: 'duel-mental', expression: '7 × (3 + 9)' }, solution: [] });
await api.post('/api/archive/imports?wait=true', new Blob([RELEASED_SHEET]));
const guest = await api.post('/api/contestants', { name: 'Claude', town: 'Lyon' });
await api.put(`/api/contestants/${guest.id}/photo`, new Blob([PNG.sync.write(new PNG({ width: 4, height: 4 }))]));
const episode = await api.post('/api/episodes', { title: 'Essai', contestants: CONTESTANTS });
await api.post(`/api/episodes/${episode.id}/fill`);
await api.post('/api/home/games', {
  mode: 'two-players',
  initials: 'AB',
  otherInitials: 'CD',
  format: 'home',
  turnsEach: 1,
});

const games = [];
async function playOut(options) {
  games.push(await server.newGame(options));
  await playMoves(server, 30);
  for (const command of [
    'hold',
    { type: 'show-strap', strap: { title: 'En direct', subtitle: '' } },
    'take',
    'follow',
    'undo',
  ])
    await send(command);
  await send({ type: 'correct-score', points: { a: 1, b: 0 }, reason: 'Un mot mal entendu' });
  while ((await server.view()).game.next !== 'await-game') await playMoves(server, 1);
}
await playOut({});
await playOut({ format: 'home', rehearsal: true });
const unfinished = await startClock(server, 600);
await send('pause-clock');

const paths = [
  ...[
    'studios',
    'keys',
    'contestants',
    'episodes',
    `episodes/${episode.id}`,
    'dictionaries/fr/studio-words',
    'studios/main',
    `games/${unfinished.id}`,
  ],
  ...['archive/games', 'archive/contestants'],
  ...games.flatMap((id) => [`games/${id}`, `games/${id}/log`, `games/${id}/air-log`, `archive/games/${id}`]),
].map((path) => `/api/${path}`);
const answers = Object.fromEntries(await Promise.all(paths.map(async (path) => [path, await api.get(path)])));
writeFileSync(`${folder}/answers.json.gz`, gzipSync(JSON.stringify(answers)));
const { stdout, stderr } = await dcdl(['backup', `${folder}/backup.dcdl.gz`, '--data', server.dataFolder]);
await server.stop();
console.log(stdout, stderr);
