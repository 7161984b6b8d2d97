// A whole `tv` game at show pace as 1080p PNG; then one round as video, beside ffmpeg alone on the same frames.
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { loadDictionary } from '@dcdl/lexicon';
import { FORMATS, playGame, replay } from '@dcdl/rules';
import { dcdl, scratchFolder } from '@dcdl/testing';
import { CODECS, writeVideo } from '../../apps/cli/src/render/video.js';
import { withSql } from '../archive.fixture.js';
import { startServer } from '../support/server.js';

const ROUND = ['--round', '2'];

const log = playGame({ format: FORMATS.tv, seed: 'render', dictionary: loadDictionary('fr') });
const { id } = replay(log).state.setup;
const [server, folder] = [await startServer(), scratchFolder()];

async function timed(work) {
  const start = performance.now();
  return { made: await work(), seconds: (performance.now() - start) / 1000 };
}

async function render(out, ...args) {
  const command = ['render', id, '--url', server.url, '--out', join(folder, out), '--json', ...args];
  const { made, seconds } = await timed(() => dcdl(command, { env: { DCDL_KEY: server.key } }));
  if (made.status !== 0) throw new Error(made.stderr);
  return { ...JSON.parse(made.stdout), seconds };
}

try {
  await withSql(server, async (query) => {
    for (const { revision, commandId, at, actor, events } of log) {
      const row = [id, revision, commandId, new Date(at), actor.role, actor.name, JSON.stringify(events)];
      await query('INSERT INTO game_events VALUES ($1, $2, $3, $4, $5, $6, $7::text::jsonb)', row);
    }
  });

  const stills = await render('round', ...ROUND);
  console.log(`One round as PNG: ${stills.frames} frames, ${stills.drawn} drawn, in ${stills.seconds.toFixed(1)} s`);
  const frames = readdirSync(stills.out)
    .sort()
    .map((name) => readFileSync(join(stills.out, name)));
  for (const [codec, { extension }] of Object.entries(CODECS)) {
    const video = { ffmpeg: process.env.DCDL_FFMPEG, codec, rate: '25', file: join(folder, `alone${extension}`) };
    const alone = await timed(() => writeVideo(frames, video));
    const { seconds } = await render(`round${extension}`, ...ROUND);
    console.log(
      `As ${codec}: ${seconds.toFixed(1)} s, ${(seconds / alone.seconds).toFixed(2)} times ffmpeg's ${alone.seconds.toFixed(1)} s (budget: 1.3)`,
    );
  }

  if (!process.argv.includes('--fast')) {
    const { frames: count, drawn, seconds } = await render('game');
    console.log(
      `The whole game as PNG: ${count} frames, ${drawn} drawn, in ${seconds.toFixed(0)} s for ${(count / 25).toFixed(0)} s of picture`,
    );
  }
} finally {
  await server.stop();
  rmSync(folder, { recursive: true, force: true });
}
