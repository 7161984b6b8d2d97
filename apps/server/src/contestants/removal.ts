import { nameAndTown, type Contestant } from '@dcdl/protocol';
import type { Database } from '../database/database.js';
import { Refused } from '../http/refused.js';

const ENTRIES = 'ARRAY(SELECT id FROM contestants WHERE id = $1 OR merged_into = $1)';
const SEATED = `(contestant_a = ANY(${ENTRIES}) OR contestant_b = ANY(${ENTRIES}))`;

/** An import that is staging may be about to give them a game. */
const USES = `SELECT EXISTS (SELECT FROM games WHERE origin <> 'rehearsal' AND ${SEATED}) AS played,
  (SELECT title FROM episodes WHERE ${SEATED} ORDER BY created_at LIMIT 1) AS episode,
  EXISTS (SELECT FROM pending_imports WHERE state = 'staging') AS importing`;

const inUse = (fr: string, en: string) => new Refused(409, 'contestant-in-use', { fr, en });

/** Deletes a contestant and their photos, or says what needs them. A rehearsal keeps its own copy of the name. */
export async function removeUnused(database: Database, contestant: Contestant): Promise<void> {
  const params = [contestant.id];
  const [uses] = await database.query<{ played: boolean; episode: string | null; importing: boolean }>(USES, params);
  const who = nameAndTown(contestant);
  if (uses?.played)
    throw inUse(
      `${who} a une partie aux archives ; un doublon s’y fusionne avec l’autre fiche`,
      `${who} has a game in the archive, where a duplicate can be merged into the other entry`,
    );
  if (uses?.episode)
    throw inUse(
      `${who} figure dans l’émission « ${uses.episode} » : il faut d’abord l’en retirer`,
      `${who} is in the episode "${uses.episode}": take them out of it first`,
    );
  if (uses?.importing)
    throw inUse('attendez la fin de l’import des archives', 'wait until the import into the archive has ended');
  await database.write([
    { sql: `DELETE FROM contestant_photos WHERE contestant_id = ANY(${ENTRIES})`, params },
    { sql: `DELETE FROM contestants WHERE id = ANY(${ENTRIES})`, params },
  ]);
}
