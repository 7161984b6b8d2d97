import { dataFolder } from '@dcdl/files';
import { listDictionaries, loadDictionary, loadVersion } from '@dcdl/lexicon';
import type { GameSetup, LogEntry } from '@dcdl/protocol';
import { auditDraws, hashOfSeed, replay, type AuditedDraw } from '@dcdl/rules';
import type { Command } from 'commander';
import { print } from '../output.js';
import { withServer, withServerOptions, type ServerChoice } from '../server-access.js';

interface Options extends ServerChoice {
  hash?: string;
  json?: boolean;
}

const SOURCES = { typed: 'typed in', prepared: 'prepared', bank: 'from the bank' };

export default function verify(command: Command): void {
  withServerOptions(command)
    .description('Recompute every draw of a finished game from its seed, and list those that were typed in or redone')
    .argument('<game>', 'the game’s id')
    .option('--hash <sha256>', 'the hash that was published when the game began, or was reopened')
    .option('--json', 'print the result as JSON')
    .action(async (id: string, options: Options) => {
      const log = await withServer(options, (api) => api.call('GET /api/games/:id/log', { params: { id } }));
      const { setup, seedHash } = replay(log.slice(0, 1)).state;
      if (setup.origin === 'import') throw new Error('this game was imported from a score sheet, so it has no seed');
      const draws = audit(log, setup, dataFolder(options.data));
      const laterSeeds = log
        .flatMap(({ events }) => events)
        .flatMap((event) =>
          event.type === 'seed-changed' ? { seed: event.seed, seedHash: hashOfSeed(event.seed) } : [],
        );
      const seeds = [{ seed: setup.seed, seedHash }, ...laterSeeds];
      const published = options.hash?.trim().toLowerCase();
      const hashMatches = published ? seeds.some((each) => each.seedHash === published) : null;
      const valid =
        hashMatches !== false && draws.every(({ matches, afterReveal }) => matches !== false && !afterReveal);
      const typed = draws.filter(({ source }) => source === 'typed');
      const redone = draws.filter((draw) => draw.redone);

      print(
        options,
        { gameId: id, valid, seed: setup.seed, seedHash, laterSeeds, hashMatches, draws, typed, redone },
        () =>
          [
            ...seeds.flatMap((each) => [
              `Seed  ${each.seed}`,
              `Hash  ${each.seedHash}${each.seedHash === published ? ' (as published)' : hashMatches === false ? ' (NOT THE ONE PUBLISHED)' : ''}`,
            ]),
            '',
            ...draws.map(
              (draw) => `${String(draw.round ?? 'final').padStart(5)}  ${draw.draw.padEnd(32)} ${remarksOn(draw)}`,
            ),
            '',
            `${draws.filter(({ matches }) => matches).length} of ${draws.length} draws follow from the seed; ${typed.length} typed in, ${redone.length} redone.`,
            ...(valid ? [] : ['This game does NOT verify.']),
          ].join('\n'),
      );
      if (!valid) process.exitCode = 1;
    });
}

function audit(log: LogEntry[], { dictionary: { name, version } }: GameSetup, data: string): AuditedDraw[] {
  // Problems are made from the dictionary without the studio's own words, whose mark follows a `+` in the version.
  const recorded = loadVersion(name, version.replace(/\+.*/, ''), data);
  const draws = auditDraws(log, recorded);
  if (draws.every(({ matches }) => matches !== false) || !listDictionaries(data).some((one) => one.name === name))
    return draws;
  // A game that was under way when its dictionary changed went on with the new one.
  const afterChange = auditDraws(log, loadDictionary(name, data));
  return draws.map((draw, index) => (draw.matches === false ? (afterChange[index] ?? draw) : draw));
}

function remarksOn({ source, matches, redone, afterReveal }: AuditedDraw): string {
  const fromSeed =
    matches === null
      ? 'not checked: needs the dictionary of that day'
      : matches
        ? 'from the seed'
        : 'DOES NOT FOLLOW FROM THE SEED';
  return [
    source === 'seed' ? fromSeed : SOURCES[source],
    redone && 'redone',
    afterReveal && 'DRAWN AFTER THE SEED WAS PUBLIC',
  ]
    .filter(Boolean)
    .join(', ');
}
