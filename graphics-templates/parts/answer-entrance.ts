import { SEATS } from '@dcdl/protocol';
import type { Scene } from '../engine/scene.js';
import type { Change, Entrance, Timeline } from '../engine/template.js';
import { STEP_SECONDS, writeOut } from './steps.js';
import { spell } from './word.js';

/** From the first letter of one word to the first of the next. */
const WORD_SECONDS = 0.9;
const POP = { scale: 0, ease: 'back.out(1.9)' };

function claimsShown(scene: Scene | null) {
  const round = scene?.up.has('claims') ? scene.game?.round : null;
  return round && round.kind !== 'race' ? round.claims : null;
}

/**
 * The seconds that this change takes to spell out words and write calculations. Verdicts, scores and the computer wait
 * for it. It comes from the pictures alone, so graphics on separate outputs agree.
 */
export function demonstration({ scene, before }: Change): number {
  const [claims, earlier] = [claimsShown(scene), claimsShown(before)];
  const added = SEATS.flatMap((seat) => {
    const [claim, was] = [claims?.[seat], earlier?.[seat]];
    const lines = (claim?.steps.length ?? 0) - (was?.steps.length ?? 0);
    return claim && (lines > 0 || claim.answer !== (was?.answer ?? '')) ? lines : [];
  });
  if (added.length === 0) return 0;
  const lines = Math.max(...added);
  return 0.4 + (lines > 0 ? lines * STEP_SECONDS : added.length * WORD_SECONDS);
}

/** A little before the end of what the timeline has so far. */
const next = (timeline: Timeline) => Math.max(0, timeline.duration() - 0.2);

/** For the plates that have the class `role`, which first `wait` so many seconds. */
export function answerEntrance(role: string, wait: (change: Change) => number = () => 0): Entrance {
  const judged = (timeline: Timeline, change: Change) => Math.max(next(timeline), demonstration(change));
  return {
    [role]: (timeline, plates, change) =>
      timeline.from(plates, { opacity: 0, y: 24, duration: 0.35, stagger: 0.08 }, timeline.duration() + wait(change)),
    [`${role} .announced`]: (timeline, figures) => timeline.from(figures, { ...POP, duration: 0.3 }, next(timeline)),
    [`${role}.lead .letter`]: (timeline, letters) => spell(timeline, letters, next(timeline)),
    [`${role}:not(.lead) .letter`]: (timeline, letters) => spell(timeline, letters, next(timeline)),
    [`${role} .saying`]: (timeline, texts) =>
      timeline.from(texts, { opacity: 0, x: -16, duration: 0.3 }, next(timeline)),
    [`${role} .step`]: (timeline, lines) => writeOut(timeline, lines, next(timeline)),
    [`${role} .verdict`]: (timeline, marks, change) => {
      const at = judged(timeline, change);
      for (const mark of marks) {
        timeline.from(mark, { ...POP, data: ['right', 'wrong'].find((sound) => mark.classList.contains(sound)) }, at);
      }
    },
    [`${role} .note`]: (timeline, notes) => {
      const pushedUp = notes.map((note) => note.parentElement?.querySelector('.said'));
      timeline.from(notes, { opacity: 0 }, '<0.1').from(pushedUp, { y: (notes[0]?.offsetHeight ?? 0) / 2 }, '<-0.1');
    },
    [`${role} .points`]: (timeline, points, change) => timeline.from(points, POP, judged(timeline, change)),
  };
}
