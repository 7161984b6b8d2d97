import { LIMITS, type Question, type RaceKind } from '@dcdl/protocol';
import { lettersIn, requiredWholeIn, textIn, tilesIn } from '../tables/cells.js';
import { cellError, type TableRow } from '../tables/read-table.js';
import { readWhole } from '../tables/values.js';
import type { Cell } from '../tables/write-table.js';
import type { QuestionColumn } from './kinds.js';

const PROMPT_LENGTH = 120;

/** A question as its row gives it, not yet verified. */
export function questionIn(row: TableRow<QuestionColumn>, kind: RaceKind): Question {
  const target = textIn(row, 'target', LIMITS.answerLength);
  const letters = () => (row.cells.draw || !target ? lettersIn(row, 'draw') : '');
  switch (kind) {
    case 'duel-classic':
    case 'duel-nested': {
      const solution = target
        .split(/\s*[,;/+&]\s*/.test(target) ? /\s*[,;/+&]\s*/ : / (?:et |and |[-–] )?/)
        .filter(Boolean);
      if (solution.length !== 2) {
        throw cellError(row, 'target', {
          fr: 'il faut les deux mots attendus.',
          en: 'it must hold the two expected words.',
        });
      }
      return { prompt: { kind, letters: letters(), theme: textIn(row, 'theme', PROMPT_LENGTH) }, solution };
    }
    case 'duel-spelling': {
      const word = target || textIn(row, 'draw', LIMITS.wordLength);
      if (!word)
        throw cellError(row, 'target', { fr: 'il faut le mot à épeler.', en: 'it must hold the word to spell.' });
      return { prompt: { kind }, solution: [word] };
    }
    case 'duel-mental':
      return {
        prompt: { kind, expression: textIn(row, 'draw', PROMPT_LENGTH) },
        solution: target ? [String(readWhole(target) ?? target)] : [],
      };
    case 'sprint-letters':
      return { prompt: { kind, letters: letters() }, solution: target ? [target] : [] };
    case 'sprint-numbers':
      return {
        prompt: { kind, tiles: tilesIn(row, 'draw'), target: requiredWholeIn(row, 'target', 1, 9999) },
        solution: [],
      };
  }
}

/** The reverse of `questionIn`. */
export function questionCells({ prompt, solution }: Question): Record<QuestionColumn, Cell> {
  const cells = { kind: prompt.kind, draw: '', target: solution.join(' '), theme: '' };
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested': {
      const target = solution.join(solution.some((word) => word.includes(' ')) ? ' / ' : ' ');
      return { ...cells, draw: prompt.letters, target, theme: prompt.theme };
    }
    case 'duel-spelling':
      return cells;
    case 'duel-mental':
      return { ...cells, draw: prompt.expression, target: readWhole(cells.target) ?? cells.target };
    case 'sprint-letters':
      return { ...cells, draw: prompt.letters, target: solution[0] ?? '' };
    case 'sprint-numbers':
      return { ...cells, draw: prompt.tiles.join(' '), target: prompt.target };
  }
}
