import type { Layout } from '@dcdl/graphics';
import type { GraphicName, Theme } from '@dcdl/protocol';

/** What `dcdl graphics export` settles for one exported graphic. */
export interface ExportSettings {
  graphic: GraphicName;
  theme: Theme;
  layout: Layout;
}
