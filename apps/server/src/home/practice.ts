import { setImmediate as giveWay } from 'node:timers/promises';
import { rateLetters } from '@dcdl/opponent';
import type { Difficulty, GameCommand, GameSetup, GameView } from '@dcdl/protocol';
import { beginGame, decide, evolve, isRefusal, replay, toEntry, type GameState } from '@dcdl/rules';
import type { Dictionary } from '@dcdl/solver';
import { newSeed } from '../games/new-seed.js';
import type { WorkerPool } from '../workers/worker-pool.js';
import { HOST } from './home-setup.js';

/** Far more than the rarest rating needs. */
const MOST_TRIES = 200;

/** The setup, with a seed whose draw has the difficulty asked for. A numbers draw can always be solved exactly. */
export async function withPracticeDraw(
  setup: GameSetup,
  difficulty: Difficulty['level'],
  dictionary: Dictionary,
  workers: WorkerPool,
): Promise<GameSetup> {
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const candidate = { ...setup, seed: newSeed() };
    if ((await rate(firstDraw(candidate, dictionary), dictionary, workers)) === difficulty) return candidate;
    await giveWay();
  }
  throw new Error(`no ${difficulty} draw came up in ${MOST_TRIES} tries`);
}

function firstDraw(setup: GameSetup, dictionary: Dictionary): GameState['round'] {
  const stamp = { commandId: setup.id, actor: HOST, at: setup.playedAt };
  let game = replay([beginGame(setup, stamp)]);
  for (const type of ['advance', 'draw'] as const) {
    const events = decide(
      game,
      { type },
      { now: stamp.at, actor: HOST, dictionary, baseDictionary: dictionary, bank: [] },
    );
    if (isRefusal(events)) throw new Error(events.message.en);
    game = evolve(game, toEntry(game, events, stamp));
  }
  return game.state.round;
}

async function rate(
  round: GameState['round'],
  dictionary: Dictionary,
  workers: WorkerPool,
): Promise<Difficulty['level'] | null> {
  if (!round || round.kind === 'race') return null;
  switch (round.kind) {
    case 'letters':
      return round.best?.offensive ? null : rateLetters(round.letters, dictionary);
    case 'numbers': {
      const { tiles, target, best } = round;
      return target === null || best?.distance !== 0 ? null : (await workers.run('rateDraw', { tiles, target })).level;
    }
  }
}

/** In practice the draw is dealt, and the empty seat passes. */
export function practiceMove({ round }: GameView): GameCommand | null {
  if (!round || round.kind === 'race') return null;
  if (round.phase === 'drawing') return { type: 'draw' };
  if (round.phase === 'thinking' && !round.locked.b) return { type: 'ready', seat: 'b' };
  return round.phase === 'announcing' && round.turn === 'b' ? { type: 'announce', seat: 'b', announced: null } : null;
}
