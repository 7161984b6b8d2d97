import type { Format } from '@dcdl/protocol';
import type { Random } from './random.js';

export interface NumbersDraw {
  tiles: number[];
  target: number;
}

export const describeNumbers = ({ tiles, target }: NumbersDraw): string => `${tiles.join(' ')} → ${target}`;

export function drawNumbers(random: Random, rules: Format['numbers']): NumbersDraw {
  const tiles = rules.putBack
    ? Array.from({ length: rules.count }, () => random.pick(rules.bag))
    : random.shuffle(rules.bag).slice(0, rules.count);
  return { tiles, target: random.between(rules.minTarget, rules.maxTarget) };
}
