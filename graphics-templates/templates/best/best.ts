import { html } from 'lit';
import { say } from '../../engine/scene.js';
import type { Change, Template } from '../../engine/template.js';
import { boardLook } from '../../kinds/registry.js';
import { answerEntrance, demonstration } from '../../parts/answer-entrance.js';
import { answer } from '../../parts/answer.js';
import { roundKey } from '../../parts/board.js';
import { supply } from '../../parts/word.js';
import { seatsReplaced } from '../calculation/room.js';
import styles from './best.css?inline';

/** When the verdicts come in the same picture, as they do at home, they go first. */
function afterVerdicts(change: Change): number {
  const { scene, before } = change;
  const judgedBefore = before?.up.has('claims') && before.game?.round?.points;
  return scene.up.has('claims') && !judgedBefore ? demonstration(change) + 1 : 0;
}

export const best: Template = {
  styles,

  draw(scene) {
    const round = scene.game?.round;
    const content = round && round.kind !== 'race' && boardLook(round.kind).best(scene, round);
    if (!content) return null;
    const replaced = seatsReplaced(scene);
    const alone = round.picked?.definition ? 'best defined' : 'best';
    const place = replaced.length === 1 ? `best short in-place-of-${replaced.join()}` : alone;
    return {
      subject: `${roundKey(round)} ${place}`,
      markup: html`${supply(content.words?.draw)}
      ${answer(scene, place, { author: 'best', name: say(scene, 'best'), ...content })}`,
    };
  },

  enter: answerEntrance('.best', afterVerdicts),
};
