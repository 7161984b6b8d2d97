import type { Question } from '@dcdl/protocol';
import { foldWord, workMental } from '@dcdl/solver';
import { asSpelt } from '../scoring/race.js';

/**
 * The same for two questions that ask the same thing: whatever their theme, the order of their tiles, or the signs
 * that a calculation was typed with. Two words to spell are the same only if one is a right answer to the other.
 */
export function questionKey({ prompt, solution }: Question): string {
  switch (prompt.kind) {
    case 'duel-classic':
    case 'duel-nested':
      return `${prompt.kind} ${solution.map(foldWord).sort().join(' ')}`;
    case 'duel-spelling':
      return `${prompt.kind} ${asSpelt(solution[0] ?? '')}`;
    case 'duel-mental':
      return `${prompt.kind} ${calculationIn(prompt.expression)}`;
    case 'sprint-letters':
      return `${prompt.kind} ${[...foldWord(prompt.letters || (solution[0] ?? ''))].sort().join(' ')}`;
    case 'sprint-numbers':
      return `${prompt.kind} ${[...prompt.tiles].sort((a, b) => a - b).join(' ')} ${prompt.target}`;
  }
}

function calculationIn(expression: string): string {
  const working = workMental(expression);
  if (!working.valid) return expression;
  return `${working.steps.map(({ left, op, right }) => `${left} ${op} ${right}`).join(', ')} = ${working.value}`;
}
