import type { LettersView } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { boardDraw, type BoardView } from '../show/draws.js';
import { headline } from '../show/situation.js';
import { ask, choiceButtons, numbersFrom } from './choices.js';
import type { Podium } from './podium.js';

const SERIES = 4;

function askLetter(board: LettersView, podium: Podium): TemplateResult {
  const { count, minVowels, maxVowels } = podium.game.rules.letters;
  const vowels = board.letters.replace(/[^AEIOUY]/g, '').length;
  const buttons = choiceButtons(
    [
      {
        label: t({ fr: 'Voyelle', en: 'Vowel' }),
        command: { type: 'ask-letter', letter: 'vowel' },
        disabled: vowels >= maxVowels,
      },
      {
        label: t({ fr: 'Consonne', en: 'Consonant' }),
        command: { type: 'ask-letter', letter: 'consonant' },
        disabled: board.letters.length - vowels >= count - minVowels,
      },
    ],
    podium,
  );
  return html`${headline(t({ fr: 'À vous', en: 'Your turn' }))} ${boardDraw(board, podium.game)} ${buttons}`;
}

/** The contestant's say in a draw, when it is their turn. In a studio the operator draws the numbers. */
export function askForDraw(board: BoardView, podium: Podium): TemplateResult | null {
  const { letters, play } = podium.game.rules;
  if (board.turn !== podium.seat) return null;
  if (board.kind === 'numbers') {
    if (play.style === 'studio') return null;
    return ask(
      { fr: 'Quelle série ?', en: 'Which series?' },
      numbersFrom(1, SERIES).map((series) => ({ label: series, command: { type: 'choose-series', series } })),
      podium,
    );
  }
  if (letters.draw === 'one-by-one') return askLetter(board, podium);
  return ask(
    { fr: 'Combien de voyelles ?', en: 'How many vowels?' },
    numbersFrom(letters.minVowels, letters.maxVowels).map((vowels) => ({
      label: vowels,
      command: { type: 'draw', vowels },
    })),
    podium,
  );
}
