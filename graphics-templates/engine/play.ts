import type { Compositor } from './compositor.js';

/**
 * Runs a compositor in real time. Call the function that this returns after each `show`: it seeks to `now()` on
 * every frame, and asks for no more frames once nothing moves. A hidden page gets none, and catches up on its first.
 */
export function play(compositor: Pick<Compositor, 'seek'>, now: () => number): () => void {
  let request = 0;
  const frame = () => {
    request = compositor.seek(now()) === null ? 0 : requestAnimationFrame(frame);
  };
  return () => {
    request ||= requestAnimationFrame(frame);
  };
}
