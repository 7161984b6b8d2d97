import type { Layout } from '@dcdl/protocol';

export type Shape = 'wide' | 'tall';

/** The canvas that graphics are laid out on. `layouts.css` gives their places in it. */
export interface Frame {
  layout: Layout;
  tall: boolean;
  width: number;
  height: number;
}

/** Camera windows and the wall exist only in 16:9. */
export const frameOf = (layout: Layout, shape: Shape): Frame =>
  shape === 'tall'
    ? { layout: layout === 'lower' ? layout : 'full', tall: true, width: 1080, height: 1920 }
    : { layout, tall: false, width: 1920, height: 1080 };
