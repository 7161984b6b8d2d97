import { execFileSync } from 'node:child_process';
import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dcdl, scratchFolder } from '@dcdl/testing';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { hasBrowser } from './support/browser.js';
import { startServer } from './support/server.js';

const FFMPEG = process.env.DCDL_FFMPEG;

const framesIn = (folder: string) =>
  readdirSync(folder)
    .sort()
    .map((name) => readFileSync(join(folder, name)));
const hashesOf = (folder: string) => framesIn(folder).map((png) => createHash('sha256').update(png).digest('hex'));
const alphaOf = (rgba: Buffer) => rgba.filter((_, index) => index % 4 === 3);
const isEmpty = (png: Buffer) => alphaOf(PNG.sync.read(png).data).every((alpha) => alpha === 0);

function shareChanged(...pngs: [Buffer, Buffer]) {
  const [one, other] = pngs.map((png) => PNG.sync.read(png).data);
  return one.filter((value, index) => value !== other[index]).length / one.length;
}

describe.skipIf(!hasBrowser)('dcdl render', () => {
  let server;
  let game: string;

  const run = (args: string[], env = {}, id = game) =>
    dcdl(['render', id, '--data', server.dataFolder, '--size', '320x180', ...args], {
      env: { DCDL_KEY: server.key, DATABASE_URL: server.databaseUrl, ...env },
    });

  async function render(...args: string[]) {
    const { stdout, stderr } = await run([...args, '--json']);
    expect(stderr).toBe('');
    return JSON.parse(stdout);
  }

  beforeAll(async () => {
    server = await startServer();
    game = await server.newGame();
    const commands = [
      ...['advance', { type: 'enter-letters', letters: 'RURETECERZ' }, 'start-clock', 'end-clock'],
      ...[{ type: 'claim', seat: 'a', answer: 'terre' }, 'show-claims', 'confirm'],
      ...['advance', { type: 'enter-numbers', tiles: [8, 4, 4, 6, 8, 9], target: 594 }],
    ];
    for (const command of commands) await server.send(command);
  });
  afterAll(() => server?.stop());

  it('gives the same frames twice, from an empty frame to an empty frame, and draws only what moves', async () => {
    const [first, second] = [await render('--round', '1'), await render('--round', '1')];
    const frames = framesIn(first.out);
    expect(frames).toHaveLength(first.frames);
    expect(first.frames).toBeGreaterThanOrEqual(6 * 25);
    expect(first.drawn).toBeLessThan(first.frames);
    expect([frames[0], frames[100], frames.at(-1)].map(isEmpty)).toEqual([true, false, true]);
    expect(PNG.sync.read(frames[100])).toMatchObject({ width: 320, height: 180 });
    expect(new Set(hashesOf(first.out)).size).toBeGreaterThan(25);
    expect(hashesOf(second.out)).toEqual(hashesOf(first.out));
  });

  it('draws the same instants at 25 and 50 frames a second, and other frames in another theme', async () => {
    const part = ['--from', '0.4', '--seconds', '0.4'];
    const slow = framesIn((await render(...part)).out);
    const fast = framesIn((await render(...part, '--fps', '50')).out);
    expect([slow.length, fast.length]).toEqual([10, 20]);
    // A few edge pixels depend on which frame the browser drew before.
    expect(Math.max(...slow.map((frame, index) => shareChanged(frame, fast[2 * index])))).toBeLessThan(0.002);
    const [themed] = framesIn((await render('--from', '0.76', '--seconds', '0.04', '--theme', 'eighties')).out);
    expect(shareChanged(slow[9], themed)).toBeGreaterThan(0.01);
  });

  describe.skipIf(!FFMPEG).each([
    {
      file: 'clip.mov',
      fps: '29.97',
      stream: { codec_name: 'prores', profile: '4444', r_frame_rate: '30000/1001' },
      decoder: 'prores',
    },
    { file: 'clip.webm', fps: '60', stream: { codec_name: 'vp9', r_frame_rate: '60/1' }, decoder: 'libvpx-vp9' },
  ])('into $file', ({ file, fps, stream, decoder }) => {
    it('keeps the alpha, the colours, the rate and every frame', async () => {
      const part = ['--round', '2', '--from', '4', '--seconds', '0.2', '--fps', fps];
      const { out, frames } = await render(...part, '--out', file);
      const ffprobe = join(dirname(FFMPEG!), 'ffprobe');
      const probe = execFileSync(ffprobe, ['-v', 'error', '-count_frames', '-show_streams', '-of', 'json', out]);
      expect(JSON.parse(String(probe)).streams).toMatchObject([
        { ...stream, nb_read_frames: String(frames), color_space: 'bt709' },
      ]);

      const toRgba = '-frames:v 1 -pix_fmt rgba -f rawvideo -'.split(' ');
      const decoded = execFileSync(FFMPEG!, ['-v', 'error', '-c:v', decoder, '-i', out, ...toRgba]);
      const source = PNG.sync.read(framesIn((await render(...part)).out)[0]).data;
      const meanError = (counts: (index: number) => boolean) => {
        const errors = [...source].flatMap((value, index) => (counts(index) ? Math.abs(value - decoded[index]) : []));
        return errors.reduce((sum, error) => sum + error) / errors.length;
      };
      expect(alphaOf(decoded)[0]).toBe(0);
      expect(alphaOf(decoded)).toContain(255);
      expect(meanError((index) => index % 4 === 3)).toBeLessThan(1);
      expect(meanError((index) => index % 4 < 3 && source[index - (index % 4) + 3] === 255)).toBeLessThan(12);
    });
  });

  it('writes the cues as a WAV track as long as the picture, in the theme’s own sounds', async () => {
    const tracks = [];
    for (const theme of ['modern', 'schoolroom']) {
      const { wav, frames } = await render('--round', '2', '--fps', '24', '--theme', theme, '--wav', 'cues.wav');
      const samples = readFileSync(wav).subarray(44);
      expect(samples.length).toBe((frames / 24) * 48_000 * 4);
      const second = (index: number) => samples.subarray(index * 192_000, (index + 1) * 192_000);
      expect([second(1).some(Boolean), second(5).some(Boolean)]).toEqual([true, false]);
      tracks.push(samples);
    }
    expect(tracks[0].equals(tracks[1])).toBe(false);
  });

  it('replaces an earlier render only when told to, and no other file', async () => {
    const out = scratchFolder();
    writeFileSync(join(out, 'notes.txt'), '');
    await render('--out', out, '--seconds', '0.2');
    expect(await run(['--out', out])).toMatchObject({ status: 2, stderr: expect.stringContaining('--overwrite') });
    await render('--out', out, '--seconds', '0.04', '--overwrite');
    expect(readdirSync(out).sort()).toEqual(['frame-0000000.png', 'notes.txt']);
  });

  it.each([
    [['--round', '9'], {}, /the last that did is round 2/],
    [['--theme', 'baroque'], {}, /baroque/],
    [['--fps', '23'], {}, /24, 25, 29.97, 30, 50, 59.94, 60/],
    [['--wav', 'cues.mp3'], {}, /a .wav file/],
    [['--size', '321x180'], {}, /even numbers/],
    [['--out', 'clip.mp4'], {}, /cannot end in .mp4/],
    [['--out', 'clip.mov'], { DCDL_FFMPEG: '', PATH: '' }, /needs ffmpeg/],
    [[], { DCDL_CHROMIUM: 'no-browser' }, /DCDL_CHROMIUM names no-browser/],
  ])('refuses %j %j in one line', async (args, env, cause) => {
    const { status, stderr } = await run(args, env);
    expect(status).toBe(2);
    expect(stderr.trim().split('\n')).toEqual([expect.stringMatching(cause)]);
  });

  it('refuses an unknown game', async () => {
    expect(await run([], {}, randomUUID())).toMatchObject({ status: 2, stderr: expect.stringMatching(/game/) });
  });

  it('leaves no file when the encoder fails', async () => {
    const out = join(scratchFolder(), 'clip.mov');
    const failed = await run(['--out', out], { DCDL_FFMPEG: process.execPath });
    expect(failed).toMatchObject({ status: 2, stderr: expect.stringMatching(/^dcdl: ffmpeg failed: .*\n$/) });
    expect(readdirSync(dirname(out))).toEqual([]);
  });

  it('works from the data folder once the server has stopped', async () => {
    await server.kill('SIGTERM');
    const { out } = await render('--seconds', '0.04');
    expect(existsSync(join(out, 'frame-0000000.png'))).toBe(true);
  });
});
