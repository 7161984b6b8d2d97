import type { LettersView } from '@dcdl/protocol';
import type { BoardSimulation } from '../board-rules.js';

export const simulation: BoardSimulation<LettersView> = {
  draw({ play, letters: { draw, minVowels, maxVowels } }, random) {
    if (play.style === 'home' || draw !== 'vowel-count') return { type: 'next' };
    return { type: 'draw', vowels: Math.min(maxVowels, Math.max(minVowels, random.between(4, 5))) };
  },

  drawingPause: ({ letters }) => (letters ? 900 : 2000),

  claim(board, random, faulty, dictionary) {
    const most = (board.best?.length ?? 0) - random.pick([0, 0, 1, 1, 1, 2, 2, 3]);
    const words = dictionary
      .playable(board.letters)
      .filter((word) => word.length <= most && !dictionary.isOffensive(word));
    const length = Math.max(0, ...words.map((word) => word.length));
    const word = length > 0 ? random.pick(words.filter((each) => each.length === length)) : '';
    return { announced: length, answer: faulty ? random.shuffle(word).join('') : word, steps: [] };
  },

  demonstrate: (_board, seat, { answer }) => ({ type: 'claim', seat, answer }),
};
