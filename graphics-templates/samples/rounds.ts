import type {
  Claim,
  Clock,
  FinalView,
  LettersView,
  NumbersView,
  Prompt,
  RaceView,
  Step,
  Verdict,
} from '@dcdl/protocol';

const ACCEPTED: Verdict = { accepted: true, overruled: false, fault: null };
const UNKNOWN_WORD: Verdict = {
  accepted: false,
  overruled: false,
  fault: { reason: 'unknown-word', message: { fr: 'Absent du dictionnaire', en: 'Not in the dictionary' } },
};

const running = (seconds: number): Clock => ({ state: 'running', length: seconds * 1000, startedAt: 0 });
const IN_ROUND = { number: 13, section: 3, attempt: 0, since: 0, turn: null, clock: running(30), points: null };
const ON_BOARD = {
  ...IN_ROUND,
  phase: 'thinking',
  lead: 'a',
  claims: { a: null, b: null },
  locked: { a: false, b: false },
  bestRevealed: false,
  best: null,
} as const;

const word = (answer: string, verdict: Verdict): Claim => ({
  announced: answer.length,
  answer,
  spelling: null,
  steps: [],
  verdict,
});
const steps = (...lines: [number, Step['op'], number, number][]): Step[] =>
  lines.map(([left, op, right, result]) => ({ left, op, right, result }));
const result = (lines: Step[]): Claim => ({
  ...word('', ACCEPTED),
  announced: lines[lines.length - 1]?.result ?? null,
  steps: lines,
});

const EXACT = steps([8, '+', 8, 16], [16, '*', 4, 64], [6, '-', 4, 2], [64, '+', 2, 66], [66, '*', 9, 594]);

export const LETTERS: LettersView = { ...ON_BOARD, kind: 'letters', letters: 'RURETECERZ' };

export const LETTERS_SCORED: LettersView = {
  ...LETTERS,
  phase: 'scored',
  claims: { a: word('recruter', ACCEPTED), b: word('recrutez', UNKNOWN_WORD) },
  points: { a: 8, b: 0 },
  best: { length: 8, words: ['érecteur', 'recruter'], offensive: false },
  bestRevealed: true,
};

export const NUMBERS: NumbersView = {
  ...ON_BOARD,
  kind: 'numbers',
  number: 14,
  tiles: [8, 4, 4, 6, 8, 9],
  target: 594,
  clock: running(45),
};

export const NUMBERS_SCORED: NumbersView = {
  ...NUMBERS,
  phase: 'scored',
  claims: {
    a: result(EXACT),
    b: result(steps([8, '*', 9, 72], [72, '*', 8, 576], [4, '*', 4, 16], [576, '+', 16, 592])),
  },
  points: { a: 10, b: 0 },
  best: { best: 594, distance: 0, steps: EXACT },
  bestRevealed: true,
};

export const race = (
  stake: RaceView['stake'],
  prompt: Prompt,
  solution: string[],
  first: 'a' | 'b' = 'a',
): RaceView => ({
  ...IN_ROUND,
  kind: 'race',
  number: stake === 'duel' ? 10 : 16,
  stake,
  phase: 'scored',
  questionKind: prompt.kind,
  prompt,
  solution,
  first,
  presses: [],
  answer: null,
  verdict: ACCEPTED,
  points: { a: 0, b: 0, [first]: stake === 'duel' || stake === 'sprint' ? 5 : 0 },
});

const unseen = { letters: null, length: null, word: null, solved: false };

export const FINAL: FinalView = {
  phase: 'playing',
  seat: 'a',
  clock: running(120),
  current: 4,
  draws: [
    { letters: 'RURETECERZ', length: 8, word: 'recruter', solved: true },
    { letters: 'SNIPEARINE', length: 10, word: 'parisienne', solved: true },
    { letters: 'GLAUNTIERS', length: 10, word: null, solved: false },
    { letters: 'HOCTOLACWK', length: 8, word: 'chocolat', solved: true },
    { letters: 'TOCEDMTSAI', length: 8, word: null, solved: false },
    ...Array.from({ length: 4 }, () => unseen),
  ],
  miss: null,
  euros: 300,
};
