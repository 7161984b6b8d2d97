import type { BoardKind, Prompt, PromptOf, RaceKind } from '@dcdl/protocol';
import type { BoardView } from '@dcdl/ui';
import { classicDuel } from './duel-classic.js';
import { mentalDuel } from './duel-mental.js';
import { nestedDuel } from './duel-nested.js';
import { spellingDuel } from './duel-spelling.js';
import type { BoardModule, QuestionModule } from './kind.js';
import { letters } from './letters.js';
import { numbers } from './numbers.js';
import { lettersSprint } from './sprint-letters.js';
import { numbersSprint } from './sprint-numbers.js';

const KINDS: { [Kind in BoardKind]: BoardModule<BoardView<Kind>> } & {
  [Kind in RaceKind]: QuestionModule<PromptOf<Kind>>;
} = {
  letters,
  numbers,
  'duel-classic': classicDuel,
  'duel-nested': nestedDuel,
  'duel-spelling': spellingDuel,
  'duel-mental': mentalDuel,
  'sprint-letters': lettersSprint,
  'sprint-numbers': numbersSprint,
};

export const boardKind = (round: BoardView): BoardModule<BoardView> => KINDS[round.kind];

export const questionKind = (kind: RaceKind): QuestionModule<Prompt> => KINDS[kind];
