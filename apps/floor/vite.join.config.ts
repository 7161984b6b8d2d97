import { tabletPages } from '@dcdl/build';

// A build of its own, so that a player's phone loads nothing of the podium, the host or the judge.
export default { ...tabletPages('join', ['join.html', 'board.html']), base: '/join/assets/' };
