import type { MessagePort } from 'node:worker_threads';
import { decodeText, encodingOf, isEncoding } from '@dcdl/files';
import { loadDictionary } from '@dcdl/lexicon';
import { SEATS, type PerSeat, type Refusal } from '@dcdl/protocol';
import { replay } from '@dcdl/rules';
import { readScoreSheet, SheetError } from '@dcdl/sheets';
import { withStudioWords, type Dictionary, type StudioWords } from '@dcdl/solver';
import { entriesIn } from '../../game-log/log-json.js';
import { rowsOf } from '../tables/game-rows.js';
import { eventRow, gamesOf, partOf, PARTS } from '../tables/rows.js';
import { importedGames, type ImportedGame, type ImportSettings } from './sheet-games.js';

export interface ImportFile {
  bytes: Uint8Array;
  settings: ImportSettings;
  dataFolder: string;
}

interface Reading extends ImportFile {
  /** The judges' standing decisions, by dictionary. */
  studioWords: Map<string, StudioWords>;
  /** Gets each game as a `ReadGame`, and is then closed. */
  port: MessagePort;
}

/** The log travels as JSON in bytes, so that thousands can wait to be stored without weighing on the heap. */
export type PackedGame = Omit<ImportedGame, 'log'> & { log: Uint8Array };

export interface ReadGame {
  game: PackedGame;
  total: number;
}

export interface NewGame {
  log: Uint8Array;
  contestants: PerSeat<string | null>;
}

/** A text file whose encoding is named is given to the reader in UTF-8. A workbook has no encoding to name. */
function decoded(bytes: Uint8Array, named: string | undefined): { bytes: Uint8Array; encoding: string | null } {
  if (Buffer.from(bytes.subarray(0, 4)).toString('latin1') === 'PK\x03\x04') return { bytes, encoding: null };
  if (!named) return { bytes, encoding: encodingOf(bytes) };
  if (isEncoding(named)) return { bytes: Buffer.from(`\ufeff${decodeText(bytes, named)}`), encoding: named };
  throw new SheetError('wrong-encoding', {
    fr: `Aucun encodage ne s’appelle « ${named} ».`,
    en: `No encoding is named "${named}".`,
  });
}

export async function scoreSheets({
  bytes,
  settings,
  dataFolder,
  studioWords,
  port,
}: Reading): Promise<Refusal | { encoding: string | null }> {
  const dictionaries = new Map<string, Dictionary>();
  function dictionaryNamed(name: string): Dictionary {
    const dictionary =
      dictionaries.get(name) ??
      withStudioWords(loadDictionary(name, dataFolder), studioWords.get(name) ?? { accepted: [], rejected: [] });
    dictionaries.set(name, dictionary);
    return dictionary;
  }

  try {
    const file = decoded(bytes, settings.encoding);
    const games = await readScoreSheet(file.bytes);
    for (const game of importedGames(games, settings, ({ dictionary }) => dictionaryNamed(dictionary))) {
      const log = new TextEncoder().encode(JSON.stringify(game.log));
      port.postMessage({ game: { ...game, log }, total: games.length } satisfies ReadGame);
    }
    return { encoding: file.encoding };
  } catch (error) {
    if (error instanceof SheetError) return error.refusal;
    throw error;
  } finally {
    port.close();
  }
}

/** The rows of some games as JSON, table by table, with the marks that hide them. */
export function stagedRows({ importId, batch }: { importId: string; batch: NewGame[] }) {
  const unpacked = batch.map(unpack);
  const games = unpacked.map(({ rows }) => rows);
  const tables: [table: string, rows: object[]][] = [
    ['staged_games', games.map(({ game }) => ({ game_id: game.id, import_id: importId }))],
    ['game_events', unpacked.flatMap(({ events }) => events)],
    ['games', gamesOf(games)],
    ...PARTS.map((part): [string, object[]] => [part, partOf(games, part)]),
  ];
  return tables.flatMap(([table, rows]) =>
    rows[0] ? [{ table, columns: Object.keys(rows[0]), json: JSON.stringify(rows) }] : [],
  );
}

function unpack({ log: json, contestants }: NewGame) {
  const log = entriesIn(new TextDecoder().decode(json));
  const start = log[0]?.events[0];
  if (start?.type !== 'game-started') throw new Error('an imported game must begin with its start');
  for (const seat of SEATS) start.setup.contestants[seat].id = contestants[seat];
  return { events: log.map((entry) => eventRow(start.setup.id, entry)), rows: rowsOf(replay(log).state) };
}
