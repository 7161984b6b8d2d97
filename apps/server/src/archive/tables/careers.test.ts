import { expect, it, onTestFinished, vi } from 'vitest';
import { archiveOf, shortGames } from '../../../../../e2e/archive.fixture.js';
import { startTestServer } from '../../server.fixture.js';
import { ArchiveDatabase } from '../archive-database.js';
import { sql } from '../sql.js';
import { recountInSlices } from './careers.js';

it('reads a long career ahead in steps, with the games of its merged entries, then counts it', async () => {
  const server = await startTestServer('embedded');
  onTestFinished(server.stop);
  const archive = archiveOf(server);
  await archive.import(shortGames(100, 'Camille'));
  await archive.import(shortGames(60, 'Camille D.'));
  const [id, other] = [await archive.idOf('Camille'), await archive.idOf('Camille D.')];
  await server.api.post(`/api/archive/contestants/${id}/merge`, { other });
  const database = server.get(ArchiveDatabase);
  await database.write(sql`DELETE FROM careers`);

  const steps = vi.spyOn(database, 'row');
  await recountInSlices(database, [id], () => undefined);
  expect(steps.mock.calls.map(([{ values }]) => values.at(-1))).toEqual([150, 300]);
  expect((await archive.get('records/streaks')).items).toMatchObject([{ contestant: { id }, value: 160 }]);
});
