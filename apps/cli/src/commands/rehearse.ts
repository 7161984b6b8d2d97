import { randomInt, randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { ApiError, type Api } from '@dcdl/client';
import { dataFolder } from '@dcdl/files';
import { loadDictionary } from '@dcdl/lexicon';
import { ROUND_NAMES, type Basis, type Command as StudioCommand, type GameView } from '@dcdl/protocol';
import { dwellBefore, simulatedCommand } from '@dcdl/rules';
import type { Command } from 'commander';
import { wholeNumber } from '../arguments.js';
import { print } from '../output.js';
import { runningServer, withServerOptions, type ServerChoice } from '../server-access.js';

interface Options extends ServerChoice {
  format: string;
  studio: string;
  seed?: number;
  fast?: boolean;
  json?: boolean;
}

const POLL_MS = 200;
/** A clock that ran out, or an operator's own move, can come between a look and a command. */
const OVERTAKEN = ['outdated', 'untimely'];
const MOST_REFUSALS_IN_A_ROW = 20;

export default function rehearse(command: Command): void {
  withServerOptions(command)
    .description('Play a whole game with simulated contestants against a running server')
    .option('--format <name>', 'the format to play', 'tv')
    .option('--studio <id>', 'the studio to play in', 'main')
    .option('--seed <number>', 'the same seed plays the same game', wholeNumber(0, Number.MAX_SAFE_INTEGER))
    .option('--fast', 'wait for no clock')
    .option('--json', 'print the result as JSON')
    .action(async (options: Options) => {
      const server = await runningServer(options);
      if (!server)
        throw new Error('no server is running on this data folder: start one, or give its address with --url');
      const { id, rounds, total } = await play(server.api, options);
      print(
        options,
        { gameId: id, rounds: rounds.length, total },
        () => `Game ${id}: ${total.a} to ${total.b} after ${rounds.length} rounds.`,
      );
    });
}

async function play(api: Api, { format, studio, fast, json, data, ...options }: Options): Promise<GameView> {
  const params = { studio };
  const seed = String(options.seed ?? randomInt(2 ** 40));
  const gameId = randomUUID();
  const send = (command: StudioCommand, on?: Basis, id: string = randomUUID()) =>
    api.call('POST /api/studios/:studio/commands', { params, body: { id, on, command } });
  const contestants = { a: { name: 'Camille', town: 'Répétition' }, b: { name: 'Dominique', town: 'Répétition' } };
  await send({ type: 'start-game', format, contestants, rehearsal: true, seed }, undefined, gameId);

  for (let told = 0, refusals = 0; ;) {
    const { game } = await api.call('GET /api/studios/:studio', { params });
    if (game?.id !== gameId || game.stage === 'abandoned')
      throw new Error('the rehearsal was interrupted from elsewhere');
    for (const { kind, points } of json ? [] : game.rounds.slice(told))
      console.log(`${String(++told).padStart(2)}. ${ROUND_NAMES[kind].en.padEnd(15)} ${points.a} – ${points.b}`);

    const move = simulatedCommand(
      game,
      loadDictionary(game.backstage?.dictionary.name ?? 'fr', dataFolder(data)),
      seed,
    );
    if (!move) return game;
    if (!fast) await pause(move.type === 'end-clock' ? POLL_MS : dwellBefore(game, move));
    if (!fast && move.type === 'end-clock') continue;
    try {
      await send(move, { game: gameId, revision: game.revision });
      refusals = 0;
    } catch (error) {
      if (
        !(error instanceof ApiError && OVERTAKEN.includes(error.refusal.reason)) ||
        ++refusals > MOST_REFUSALS_IN_A_ROW
      )
        throw error;
      await pause(POLL_MS);
    }
  }
}
