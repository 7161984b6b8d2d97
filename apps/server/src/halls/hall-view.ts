import type { HallView } from '@dcdl/protocol';
import { keptDraws, nextInHall, plannedDraws, publicDraw, stageOf, writeProblem } from '@dcdl/rules';
import type { HallPublisher } from './hall-publisher.js';
import { finalOn } from './studio-final.js';

/** For the organiser, who may know the tops and the draws to come. */
export async function viewHall(id: string, studio: string, publisher: HallPublisher): Promise<HallView> {
  const { state, scene, board, rejected, marks, record } = publisher;
  const hasFinal = finalOn(board) !== undefined;
  return {
    id,
    studio,
    step: state.step,
    next: nextInHall(state),
    settings: state.settings,
    scene,
    board,
    draws: keptDraws(state).map((draw) => ({
      ...publicDraw(draw),
      top: draw.top,
      settled: draw.stage < stageOf(state),
    })),
    planned: plannedDraws(state),
    prepared: state.prepared.map(writeProblem),
    rejected,
    joined: await record.joined(),
    entries: scene.draw ? (await marks.count(scene.draw.id)).entries : 0,
    studioFinal: hasFinal ? (state.knockout?.studioGame ? 'started' : 'possible') : null,
  };
}
