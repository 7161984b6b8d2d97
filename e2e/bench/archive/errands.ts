import { historySheet, type Simulated } from './fill.js';
import { questionsFor } from './questions.js';
import type { Errand } from './researcher.js';

const READING = { readers: 3, forMs: 5000 };
const PAGE_TURNS = 40;
/** 18 MB, near the 20 that an upload may hold. */
const MOST_IMPORTED = 4600;

/** By name. An errand is made when its turn comes, since each import needs new games. */
export type Errands = Record<string, () => Errand>;

const get = (path: string, query = {}) => ({ path: `/api/archive/${path}?${new URLSearchParams(query)}` });
const post = (path: string, body = '') => ({ path: `/api/archive/${path}?wait=true`, file: new Blob([body]) });
const exportOf = (query: object) => () => ({ requests: [get('sheets', { origin: 'studio', ...query })] });

let imports = 0;
const importOf = (simulated: Simulated, count: number) => () => ({
  requests: [post('imports', historySheet(simulated, count, `N${imports++}-`))],
});

/** `from` is the day since which about 1,000 games were played. */
export async function ordinaryErrands(archive, simulated: Simulated, from: string): Promise<Errands> {
  const questions = Object.values(await questionsFor(archive));
  // The latest games have their whole log, which is the heaviest to replay.
  const { items: games } = await archive.get('games', { to: '2024-12-31', limit: PAGE_TURNS });
  const everyPage = games.flatMap(({ id }, turn) => [
    ...questions.map((question) => get(...question(turn))),
    get(`games/${id}/sheet`, { type: 'xlsx' }),
    get(`games/${id}/as-run`),
    { path: `/api/games/${id}/replay` },
  ]);
  return {
    'three readers opening every page': () => ({ requests: everyPage, ...READING }),
    'three readers searching in vain': () => ({
      requests: [get('rounds', { kind: 'numbers', length: 7 })],
      ...READING,
    }),
    'an import of 500 games': importOf(simulated, 500),
    'a CSV export of about 1,000 games': exportOf({ from, type: 'csv' }),
    'the same as XLSX': exportOf({ from, type: 'xlsx' }),
  };
}

/** Near the most that the archive takes at once, for one of 12,000 games. */
export const heaviestErrands = (simulated: Simulated): Errands => ({
  'a CSV export of all fifty seasons': exportOf({ type: 'csv' }),
  'a workbook of about 4,500 games': exportOf({ from: '2006-04-01', to: '2024-12-31', type: 'xlsx' }),
  'a rebuild': () => ({ requests: [post('rebuild')] }),
  'an import of 18 MB': importOf(simulated, MOST_IMPORTED),
});
