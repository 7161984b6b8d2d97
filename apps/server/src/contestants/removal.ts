import { nameAndTown, type Contestant } from '@dcdl/protocol';
import type { Database } from '../database/database.js';
import { Refused } from '../runtime/refused.js';

const inUse = (fr: string, en: string) => new Refused(409, 'contestant-in-use', { fr, en });

/** Deletes a contestant and their photos, or says what needs them. A rehearsal keeps its own copy of the name. */
export async function removeUnused(database: Database, contestant: Contestant, ids: string[]): Promise<void> {
  const { prisma } = database;
  const entries = { in: ids };
  const seated = { OR: [{ contestantA: entries }, { contestantB: entries }] };
  const who = nameAndTown(contestant);
  if (await prisma.archivedGame.count({ where: { ...seated, origin: { not: 'rehearsal' } } }))
    throw inUse(
      `${who} a une partie aux archives ; un doublon s’y fusionne avec l’autre fiche`,
      `${who} has a game in the archive, where a duplicate can be merged into the other entry`,
    );
  const episode = await prisma.episode.findFirst({ where: seated, orderBy: { createdAt: 'asc' } });
  if (episode)
    throw inUse(
      `${who} figure dans l’émission « ${episode.title} » : il faut d’abord l’en retirer`,
      `${who} is in the episode "${episode.title}": take them out of it first`,
    );
  // An import that is staging may be about to give them a game.
  if (await prisma.pendingImport.count({ where: { state: 'staging' } }))
    throw inUse('attendez la fin de l’import des archives', 'wait until the import into the archive has ended');
  await database.change([
    prisma.contestantPhoto.deleteMany({ where: { contestantId: entries } }),
    prisma.contestant.deleteMany({ where: { id: entries } }),
  ]);
}
