import { parentPort, workerData } from 'node:worker_threads';
import { loadDictionary } from '@dcdl/lexicon';
import type { Refusal } from '@dcdl/protocol';
import { readScoreSheet, SheetError } from '@dcdl/sheets';
import { withStudioWords, type Dictionary, type StudioWords } from '@dcdl/solver';
import { importedGames, type ImportedGame, type ImportSettings } from './sheet-games.js';

export interface Assignment {
  bytes: Uint8Array;
  settings: ImportSettings;
  dataFolder: string;
  /** The judges' standing decisions, by dictionary. */
  studioWords: Map<string, StudioWords>;
}

/** The log travels as JSON in bytes, so that thousands can wait to be stored without weighing on the heap. */
export type PackedGame = Omit<ImportedGame, 'log'> & { log: Uint8Array };

export type Finding = { game: PackedGame; total: number } | { refusal: Refusal };

const { bytes, settings, dataFolder, studioWords } = workerData as Assignment;
const post = (finding: Finding) => parentPort?.postMessage(finding);

const dictionaries = new Map<string, Dictionary>();
function dictionaryNamed(name: string): Dictionary {
  const dictionary =
    dictionaries.get(name) ??
    withStudioWords(loadDictionary(name, dataFolder), studioWords.get(name) ?? { accepted: [], rejected: [] });
  dictionaries.set(name, dictionary);
  return dictionary;
}

try {
  const games = await readScoreSheet(bytes);
  for (const game of importedGames(games, settings, ({ dictionary }) => dictionaryNamed(dictionary))) {
    post({ game: { ...game, log: new TextEncoder().encode(JSON.stringify(game.log)) }, total: games.length });
  }
} catch (error) {
  if (!(error instanceof SheetError)) throw error;
  post({ refusal: error.refusal });
}
