import type { Run } from '@dcdl/protocol';
import { say, type Scene } from '../engine/scene.js';

export const winsOf = (scene: Scene, { wins }: Run): string => say(scene, wins === 1 ? 'oneWin' : 'wins', { n: wins });

/** A champion's wins and winnings; nothing for someone who has won no match. */
export function runParts(scene: Scene, run: Run | undefined): string[] {
  if (!run?.wins) return [];
  return [winsOf(scene, run), ...(run.euros > 0 ? [say(scene, 'money', { n: run.euros })] : [])];
}
