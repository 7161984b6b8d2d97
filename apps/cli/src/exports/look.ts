import type { Theme } from '@dcdl/protocol';

export interface Look {
  theme: Theme;
  layout: string;
}

export const DEFAULT_LOOK = { theme: 'modern', layout: 'lower' };

export const isDefaultLook = ({ theme, layout }: Look) =>
  theme.name === DEFAULT_LOOK.theme && layout === DEFAULT_LOOK.layout;
