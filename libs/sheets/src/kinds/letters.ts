import type { LettersRecord } from '@dcdl/protocol';
import { faultInLetters, lettersPoints, scoreLetters } from '@dcdl/rules';
import { lettersIn } from '../tables/cells.js';
import { named, type BoardSheet } from './sheet-kind.js';

const OVERLONG = {
  fr: 'une annonce dépasse le nombre de lettres',
  en: 'an announced length is more than the number of letters',
};

export const letters: BoardSheet<{ kind: 'letters'; letters: string }, LettersRecord> = {
  names: named('letters', 'lettre', 'l', 'le mot le plus long', 'mot le plus long'),
  firstLead: 'a',
  mostAnnounced: 99,
  answersAreWords: true,
  read: (row) => ({ kind: 'letters', letters: lettersIn(row, 'draw') }),
  write: (record) => ({ draw: record.letters }),
  score: (draw, round, judge) => scoreLetters(judge, { ...round, letters: draw.letters }),
  points: lettersPoints,

  doubts(draw, { entries }, { letters: { count } }) {
    const fault = faultInLetters(draw.letters, count);
    const overlong = Object.values(entries).some(({ announced }) => (announced ?? 0) > count);
    return [...(fault ? [fault.message] : []), ...(overlong ? [OVERLONG] : [])];
  },
};
