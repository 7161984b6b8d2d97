import type { Format } from '@dcdl/protocol';
import type { Random } from './random.js';

export function drawNumbers(random: Random, rules: Format['numbers']): { tiles: number[]; target: number } {
  const tiles = rules.putBack
    ? Array.from({ length: rules.count }, () => random.pick(rules.bag))
    : random.shuffle(rules.bag).slice(0, rules.count);
  return { tiles, target: random.between(rules.minTarget, rules.maxTarget) };
}
