import { rateDifficulty } from '@dcdl/numbo';

export interface NumbersDraw {
  tiles: number[];
  target: number;
}

export const rateDraw = ({ tiles, target }: NumbersDraw) => rateDifficulty(tiles, target);
