// Whole home games between neighbouring levels, through the rules engine. `--games=N` plays fewer.
import { OpponentLevel } from '@dcdl/protocol';
import { computerGame } from '../../libs/opponent/src/computer-game.fixture.js';

const LEAST_SHARE = 0.65;
const games = Number(/--games=(\d+)/.exec(process.argv.join(' '))?.[1] ?? 1000);
const percent = (count: number) => `${((100 * count) / games).toFixed(1)}%`;

console.log(`${games} games of 20 rounds for each pair; the first lead alternates.\n`);
console.log('| Higher | Lower | Higher wins | Drawn | Mean score | Mean length announced |');
console.log('| --- | --- | --- | --- | --- | --- |');
for (const [index, higher] of OpponentLevel.options.slice(1).entries()) {
  const lower = OpponentLevel.options[index];
  const sums = { won: 0, drawn: 0, points: { a: 0, b: 0 }, letters: { a: 0, b: 0 } };
  for (let game = 0; game < games; game++) {
    const firstLead = game % 2 ? 'a' : 'b';
    const { winner, total, backstage } = computerGame({ a: higher, b: lower }, `${higher} ${game}`, { firstLead });
    if (winner === 'a') sums.won++;
    if (winner === null) sums.drawn++;
    for (const seat of ['a', 'b'] as const) {
      sums.points[seat] += total[seat];
      for (const record of backstage!.records) {
        if (record.kind === 'letters') sums.letters[seat] += record.claims[seat]?.announced ?? 0;
      }
    }
  }
  const means = ({ a, b }: typeof sums.points, count: number) =>
    `${(a / count).toFixed(1)} to ${(b / count).toFixed(1)}`;
  const cells = [
    higher,
    lower,
    percent(sums.won),
    percent(sums.drawn),
    means(sums.points, games),
    means(sums.letters, 10 * games),
  ];
  console.log(`| ${cells.join(' | ')} |`);
  if (sums.won < LEAST_SHARE * games) process.exitCode = 1;
}
