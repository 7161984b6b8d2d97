import type { GameView } from './game-view.js';

/** Tells one problem from any other, so that an entry in progress is never carried over. */
export const problemInPlay = ({ id, stage, round, final }: GameView): string =>
  stage === 'final' ? `${id}/final/${final?.current}` : `${id}/${round?.number}/${round?.attempt}`;
