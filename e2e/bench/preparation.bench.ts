// How long a live game's commands take while a producer imports, exports and generates, on each database.
import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { loadDictionary } from '@dcdl/lexicon';
import { DATABASES, startServer } from '../support/server.js';

const QUESTIONS = Number(
  parseArgs({ options: { questions: { type: 'string' } }, strict: false }).values.questions ?? 9000,
);

const words = loadDictionary('fr').keysOfLength(10).slice(0, QUESTIONS);
const file = [
  'kind,target',
  ...words.map((word, index) => `${index % 2 ? 'duel-spelling' : 'sprint-letters'},${word}`),
].join('\n');

async function fillEpisodes(api) {
  for (let count = 0; count < 3; count++) {
    const { id } = await api.post('/api/episodes', { title: 'Benchmark' });
    await api.post(`/api/episodes/${id}/fill`, { difficulty: 'hard' });
  }
}

const TASKS = {
  nothing: () => delay(3000),
  [`import ${QUESTIONS} questions`]: (api) => api.post('/api/bank/import', new Blob([file])),
  'export them as XLSX': async (api) => (await api.request('GET', '/api/bank/export?format=xlsx')).blob(),
  'generate 3 episodes': fillEpisodes,
};

const rows = [];
for (const database of DATABASES) {
  const server = await startServer({ database });
  for (const [task, run] of Object.entries(TASKS)) {
    let on = { game: await server.newGame(), revision: 1 };
    const began = performance.now();
    const times = [];
    let running = true;
    const work = run(server.api).finally(() => (running = false));
    while (running) {
      const command = { type: 'correct-score', points: { a: 1, b: 0 }, reason: 'benchmark' };
      const sent = performance.now();
      ({ on } = await server.api.post('/api/studios/main/commands', { id: randomUUID(), on, command }));
      times.push(performance.now() - sent);
      await delay(25);
    }
    await work;
    times.sort((one, other) => one - other);
    const at = (share) => Number(times[Math.floor(share * (times.length - 1))].toFixed(1));
    const seconds = Number(((performance.now() - began) / 1000).toFixed(1));
    rows.push({
      database,
      meanwhile: task,
      seconds,
      commands: times.length,
      'median ms': at(0.5),
      'p95 ms': at(0.95),
      'worst ms': at(1),
    });
  }
  await server.stop();
}
console.table(rows);
