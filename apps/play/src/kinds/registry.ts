import type { BoardView } from '@dcdl/ui';
import type { BoardModule } from './kind.js';
import { letters } from './letters.js';
import { numbers } from './numbers.js';

/** The home game has no races. */
const KINDS: { [Kind in BoardView['kind']]: BoardModule<BoardView<Kind>> } = { letters, numbers };

export const boardKind = (round: BoardView): BoardModule<BoardView> => KINDS[round.kind];
