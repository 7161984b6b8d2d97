import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { loadDictionary } from '@dcdl/lexicon';
import { simulatedCommand } from '@dcdl/rules';
import { until } from '../../support/driver.js';
import { percentile } from '../statistics.js';

const BETWEEN_COMMANDS_MS = 15;

interface Timed {
  kind: string;
  ms: number;
}

/** Plays real games from a console's connection for as long as `goesOn`, and gives the time of each command. */
export async function timeCommands(server, goesOn: (count: number) => boolean): Promise<Timed[]> {
  const dictionary = loadDictionary('fr');
  const connection = await server.connect('console');
  const times: Timed[] = [];
  while (goesOn(times.length)) {
    const { game } = connection.view;
    const command = game && simulatedCommand(game, dictionary, 'bench');
    if (!command) {
      const id = await server.newGame({
        contestants: { a: { name: 'Camille' }, b: { name: `Dominique ${randomUUID()}` } },
      });
      await until(connection, ({ view }) => view.game?.id === id);
      continue;
    }
    await setTimeout(BETWEEN_COMMANDS_MS);
    const start = performance.now();
    const outcome = await connection.send(command);
    times.push({ kind: `${command.type} ${game.next}`, ms: performance.now() - start });
    if (!outcome.ok) throw new Error(`${command.type} was refused: ${outcome.message.en}`);
    await until(connection, ({ view }) => view.game.revision >= outcome.on.revision);
  }
  server.disconnectAll();
  return times;
}

export async function timeCommandsDuring(server, work: () => Promise<unknown>) {
  let working = true;
  const start = performance.now();
  const [times] = await Promise.all([timeCommands(server, () => working), work().finally(() => (working = false))]);
  return { times, seconds: (performance.now() - start) / 1000 };
}

/** How much longer each command took than the median of its kind at rest. */
export function heldUp(commands: Timed[], atRest: Timed[]): number[] {
  return commands.map(({ kind, ms }) => {
    const alike = atRest.filter((each) => each.kind === kind);
    const usual = (alike.length > 0 ? alike : atRest).map((each) => each.ms);
    return Math.max(0, ms - percentile(usual, 50));
  });
}
