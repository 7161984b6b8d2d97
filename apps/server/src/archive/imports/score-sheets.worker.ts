import { parentPort, workerData } from 'node:worker_threads';
import { loadDictionary } from '@dcdl/lexicon';
import type { Refusal } from '@dcdl/protocol';
import { readScoreSheet, SheetError } from '@dcdl/sheets';
import { importedGames, type ImportedGame, type ImportSettings } from './sheet-games.js';

export interface Assignment {
  bytes: Uint8Array;
  settings: ImportSettings;
  dataFolder: string;
}

/** The entry travels as JSON in bytes, so that thousands can wait to be stored without weighing on the heap. */
export type PackedGame = Omit<ImportedGame, 'entry'> & { entry: Uint8Array };

export type Finding = { game: PackedGame; total: number } | { refusal: Refusal };

const { bytes, settings, dataFolder } = workerData as Assignment;
const post = (finding: Finding) => parentPort?.postMessage(finding);

try {
  const games = await readScoreSheet(bytes);
  for (const game of importedGames(games, settings, (format) => loadDictionary(format.dictionary, dataFolder))) {
    post({ game: { ...game, entry: new TextEncoder().encode(JSON.stringify(game.entry)) }, total: games.length });
  }
} catch (error) {
  if (!(error instanceof SheetError)) throw error;
  post({ refusal: error.refusal });
}
