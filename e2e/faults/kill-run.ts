import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { replay, seededRandom, totalOf } from '@dcdl/rules';
import { finalLog, nextMove } from '../support/playing.js';
import { startServer, until } from '../support/server.js';

const LONGEST_RUN_MS = 1500;

/**
 * Plays games as fast as the server takes them and kills it at random moments, sending again whatever got no answer.
 * Throws unless every acknowledged command is in the log once, at the revision promised, and the archive agrees.
 */
export async function killRun({ database, kills, seed, onKill = () => undefined }) {
  const random = seededRandom(String(seed), 'kills');
  const server = await startServer({ database });
  const acknowledged = new Map();
  const figures = { ready: [], right: [], resent: 0, clocks: 0 };
  let unanswered = null;

  async function send(envelope) {
    unanswered = envelope;
    const outcome = await server.api.post('/api/studios/main/commands', envelope).catch((error) => {
      // The clock may have run out while the server was away.
      if (error.refusal?.reason !== 'outdated') throw error;
    });
    unanswered = null;
    if (!outcome) return;
    acknowledged.set(outcome.on.game, [
      ...(acknowledged.get(outcome.on.game) ?? []),
      [outcome.on.revision, envelope.id],
    ]);
  }

  async function playUntilDead(seen) {
    for (;;) {
      const view = await server.view();
      seen.game = view.game;
      await send({
        id: randomUUID(),
        on: view.game ? { game: view.game.id, revision: view.game.revision } : undefined,
        command: nextMove(view),
      });
    }
  }

  try {
    const pages = [await server.connect('program'), await server.connect('console')];
    for (let kill = 1; kill <= kills; kill++) {
      const seen = {};
      const playing = playUntilDead(seen).catch((error) => assert.equal(error.status ?? 0, 0, error.message));
      await pause(random.between(1, LONGEST_RUN_MS));
      await server.kill();
      await playing;

      const startedAt = performance.now();
      await server.start();
      const readyAt = performance.now();
      const { game } = await server.view();
      const isRight = ({ link, picture, view }) =>
        link === 'open' &&
        ((picture ?? view).game?.revision ?? 0) >= (game?.revision ?? 0) &&
        (picture ?? view).game?.id === game?.id;
      await Promise.all(pages.map((page) => until(page, isRight)));
      figures.ready.push(readyAt - startedAt);
      figures.right.push(performance.now() - readyAt);

      if (
        seen.game?.round?.clock.state === 'running' &&
        seen.game.id === game.id &&
        seen.game.revision === game.revision
      ) {
        assert.deepEqual(game.round.clock, seen.game.round.clock);
        figures.clocks++;
      }
      if (unanswered) await send(unanswered).then(() => figures.resent++);
      onKill(kill);
    }

    if (acknowledged.size > 0) await finalLog(server);
    for (const [id, promised] of acknowledged) await checkGame(server, id, promised);
    return { ...figures, games: acknowledged.size, commands: [...acknowledged.values()].flat().length };
  } finally {
    await server.stop();
  }
}

async function checkGame(server, id, promised) {
  const log = await server.api.get(`/api/games/${id}/log`);
  assert.deepEqual(
    log.map(({ revision }) => revision),
    log.map((_, index) => index + 1),
  );
  const sent = log.filter(({ actor, events }) => actor.role !== 'server' && events[0].stage !== 'abandoned');
  assert.deepEqual(
    sent.map(({ commandId }) => commandId),
    promised.map(([, commandId]) => commandId),
  );
  // A repeat is answered with the game as it stands, which an expired clock may have moved on.
  sent.forEach(({ revision }, index) => assert.ok([0, 1].includes(promised[index][0] - revision)));

  const { state } = replay(log);
  const archived = await server.api.get(`/api/archive/games/${id}`);
  assert.deepEqual(archived.total, totalOf(state));
  assert.deepEqual(
    archived.rounds.map(({ points }) => points),
    state.rounds.map(({ points }) => points),
  );
}
