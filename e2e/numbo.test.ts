import { dcdl } from '@dcdl/testing';
import { describe, expect, it } from 'vitest';

const PUZZLE = ['numbo', '114', '11', '20', '7', '1', '6'];

describe('dcdl numbo', () => {
  it('prints its train of thought, the same each time', async () => {
    const [first, second] = await Promise.all([dcdl([...PUZZLE, '--trace']), dcdl([...PUZZLE, '--trace'])]);
    expect(first.stdout).toMatch(/I am looking for 114 with 11, 20, 7, 1, 6\.[^]+Got it: .* = 114\./);
    expect(second).toEqual({ status: 0, stdout: first.stdout, stderr: '' });
  });

  it('stops on its budget, in JSON and in French', async () => {
    const { stdout } = await dcdl('numbo 996 3 3 25 50 75 100 --budget 80 --trace --language fr --json'.split(' '));
    const run = JSON.parse(stdout);
    expect(run).toMatchObject({ solved: false, codelets: 80, difficulty: { level: 'hard' } });
    expect(run.trace.at(-1).text).toContain(`Je m’arrête à ${run.result}`);
  });

  it.each([
    ['114 11 20 7 1', 'five or six tiles, not 4'],
    ['114 11 20 7 1 0', 'whole number from 1 to 999'],
    ['114 11 20 7 1 6 --budget lots', 'whole number from 10'],
  ])('refuses %s', async (line, cause) => {
    expect(await dcdl(['numbo', ...line.split(' ')])).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  });
});
