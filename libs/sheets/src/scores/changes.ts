import type { SheetChange } from '@dcdl/protocol';
import type { GameState } from '@dcdl/rules';
import { playCells } from './sheet-rows.js';
import { SHEET_COLUMNS, type ScoreCells } from './vocabulary.js';

/** The best follows from the draw and the dictionary. */
const COMPARED = SHEET_COLUMNS.filter((column) => column !== 'best_words');

const text = (cell: ScoreCells['kind']) => String(cell ?? '').trim();
const subjectOf = ({ kind, draw }: ScoreCells) => `${text(kind)} ${text(draw)}`.trim();

/** Where two versions of a game differ in what was played. A row that only one has is one change, of its `kind`. */
export function changesInPlay(before: GameState, after: GameState): SheetChange[] {
  const [olds, news] = [playCells(before), playCells(after)];
  const roundAt = ({ rounds }: GameState, index: number) => rounds[index]?.number ?? null;
  const comesIn = (rows: ScoreCells[], from: number, row: ScoreCells) =>
    rows.slice(from).some((later) => subjectOf(later) === subjectOf(row));
  const changes: SheetChange[] = [];
  for (let [oldAt, newAt] = [0, 0]; oldAt < olds.length || newAt < news.length;) {
    const [was, now] = [olds[oldAt], news[newAt]];
    const aligned = was && now && subjectOf(was) === subjectOf(now);
    if (now && !aligned && (!was || comesIn(news, newAt, was))) {
      changes.push({ round: roundAt(after, newAt++), column: 'kind', was: '', now: subjectOf(now) });
    } else if (was && !aligned && (!now || comesIn(olds, oldAt, now))) {
      changes.push({ round: roundAt(before, oldAt++), column: 'kind', was: subjectOf(was), now: '' });
    } else {
      const round = roundAt(after, newAt);
      const cells = COMPARED.map((column) => ({ round, column, was: text(was?.[column]), now: text(now?.[column]) }));
      changes.push(...cells.filter((cell) => cell.was !== cell.now));
      [oldAt, newAt] = [oldAt + 1, newAt + 1];
    }
  }
  return changes;
}
