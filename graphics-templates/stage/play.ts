import type { Stage } from './stage.js';

/**
 * Runs a stage in real time. Call the function that this returns after each `show`: it seeks the stage to `now()` on
 * every frame, and asks for no more frames once nothing moves. A hidden page gets none, and catches up on its first.
 */
export function play(stage: Pick<Stage, 'seek'>, now: () => number): () => void {
  let request = 0;
  const frame = () => {
    request = stage.seek(now()) === null ? 0 : requestAnimationFrame(frame);
  };
  return () => {
    request ||= requestAnimationFrame(frame);
  };
}
