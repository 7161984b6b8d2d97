import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadDictionary } from '@dcdl/lexicon';
import { FORMATS, simulatedCommand } from '@dcdl/rules';
import { CONTESTANTS } from '@dcdl/testing';

/** The simulated contestants' next move, from the operator's view; when a game is over, the start of another. */
export function nextMove({ game }, seed = 'test') {
  return (
    (game && simulatedCommand(game, loadDictionary('fr'), seed + game.id)) ?? {
      type: 'start-game',
      format: 'tv',
      contestants: CONTESTANTS,
    }
  );
}

export async function playMoves(server, count) {
  for (let move = 0; move < count; move++) await server.send(nextMove(await server.view()));
}

/** Starts a game and the clock of its first round, which lasts `seconds`. */
export async function startClock(server, seconds) {
  const format = { ...FORMATS.tv, id: 'timed', letters: { ...FORMATS.tv.letters, seconds } };
  mkdirSync(join(server.dataFolder, 'formats'), { recursive: true });
  writeFileSync(join(server.dataFolder, 'formats/timed.json'), JSON.stringify(format));
  await server.newGame({ format: 'timed' });
  for (const command of ['next', 'next', 'start-clock']) await server.send(command);
  return (await server.view()).game;
}

/** Every entry of the current game's log, which opens only once the game has ended. */
export async function finalLog(server) {
  const { game } = await server.view();
  if (game.next !== 'await-game') await server.send('abandon');
  return server.api.get(`/api/games/${game.id}/log`);
}
