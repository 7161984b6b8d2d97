import { BoardKind, LIMITS, type BoardDraw } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { boardSheet, namesOf } from '../kinds/registry.js';
import { QUESTION_COLUMNS } from '../questions/columns.js';
import { answerIn } from '../scores/answer-text.js';
import { excerpt, SheetError, type Place } from '../sheet-error.js';
import { textIn, unknownName } from '../tables/cells.js';
import { nameFinder } from '../tables/names.js';
import { cellError, readTable, type TableRow } from '../tables/read-table.js';
import { failedFormula } from '../tables/table-errors.js';
import { isFormulaError } from '../tables/values.js';

const COLUMNS = {
  kind: QUESTION_COLUMNS.kind,
  draw: QUESTION_COLUMNS.draw,
  target: ['cible', 'compte', 'objectif', 'but', 'à trouver'],
  player: ['joueur', 'joueuse', 'nom', 'name', 'candidat'],
  answer: ['réponse', 'mot', 'word', 'calcul'],
};
type Row = TableRow<keyof typeof COLUMNS>;

const KINDS = namesOf(BoardKind.options);
const findKind = nameFinder(KINDS);
const isTotal = nameFinder({ total: ['totaux', 'totals'] });
/** Beside a column for each player, a sheet often has these. */
const isNoPlayer = nameFinder({
  number: ['n°', 'no', 'numéro', '#', 'coup', 'manche', 'round', 'grille', 'date'],
  best: ['top', 'tops', 'solution', 'solutions', 'meilleure solution', 'meilleur mot', 'best word', 'ordinateur'],
  remarks: ['remarque', 'remarques', 'commentaire', 'commentaires', 'comment', 'comments', 'note', 'notes'],
});

export interface DuplicateSheet {
  /** Each as first written. */
  players: string[];
  draws: { problem: BoardDraw; answers: Map<string, { answer: string; place: Place }> }[];
}

/** A row for each answer, or a column for each player. A row that leaves out its draw has the one above. */
export async function readDuplicateSheet(bytes: Uint8Array, encoding?: string): Promise<DuplicateSheet> {
  const rows = await readTable(bytes, { columns: COLUMNS, required: ['kind', 'draw'], keepsOthers: true }, encoding);
  const byRows = rows.some(({ cells }) => cells.player || cells.answer);
  const names = new Map<string, string>();
  const draws = new Map<string, DuplicateSheet['draws'][number]>();
  let problem: BoardDraw | undefined;

  for (const row of rows.filter(({ cells }) => ![cells.kind, cells.draw].some(isTotal))) {
    if (!problem || row.cells.kind || row.cells.draw) problem = problemIn(row);
    const draw = draws.get(JSON.stringify(problem)) ?? { problem, answers: new Map() };
    draws.set(JSON.stringify(problem), draw);
    for (const entry of byRows ? [row] : entriesAcross(row)) {
      const [written, answer] = [textIn(entry, 'player', LIMITS.nameLength), answerIn(entry, 'answer')];
      if (!written && answer) throw cellError(entry, 'player', { fr: 'qui a répondu ?', en: 'whose answer is it?' });
      if (!written) continue;
      const name = names.get(foldWord(written)) ?? written;
      names.set(foldWord(written), name);
      if (answer) record(draw, name, answer, entry);
    }
  }
  if ([...draws.values()].some(({ answers }) => answers.size > 0))
    return { players: [...names.values()], draws: [...draws.values()] };
  throw new SheetError('no-answers', {
    fr: 'Aucune réponse : il faut les colonnes joueur et réponse, ou une colonne au nom de chaque joueur.',
    en: "No answer: it takes the columns player and answer, or a column under each player's name.",
  });
}

function problemIn(row: Row): BoardDraw {
  const kind = findKind(row.cells.kind);
  if (!kind) throw unknownName(row, 'kind', KINDS);
  return boardSheet(kind).read({ ...row, cells: { ...row.cells, theme: '', second_clue: '', best_words: '' } });
}

function entriesAcross({ place, cells, others = [] }: Row): Row[] {
  return others
    .filter(({ heading }) => !isNoPlayer(heading))
    .map(({ heading, value }) => {
      if (isFormulaError(value)) throw failedFormula(place, excerpt(heading), value);
      return { place, cells: { ...cells, player: heading, answer: value } };
    });
}

function record({ answers }: DuplicateSheet['draws'][number], name: string, answer: string, row: Row): void {
  const earlier = answers.get(name);
  if (!earlier || earlier.answer === answer) return void answers.set(name, { answer, place: row.place });
  throw cellError(row, 'player', {
    fr: `ce joueur a déjà répondu « ${excerpt(earlier.answer)} » à ce tirage, ligne ${earlier.place.row}.`,
    en: `this player has already answered "${excerpt(earlier.answer)}" to this draw, in row ${earlier.place.row}.`,
  });
}
