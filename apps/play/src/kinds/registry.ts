import type { BoardView } from '@dcdl/ui';
import type { BoardKind } from './kind.js';
import { letters } from './letters.js';
import { numbers } from './numbers.js';

/** The home game has no races. */
const KINDS: { [Kind in BoardView['kind']]: BoardKind<BoardView<Kind>> } = { letters, numbers };

export const boardKind = (round: BoardView): BoardKind<BoardView> => KINDS[round.kind];
