import { join } from 'node:path';
import { GRAPHICS, type GraphicName } from '@dcdl/protocol';
import { readBuilt, standAlonePage } from './built-files.js';
import type { Look } from './look.js';
import { noticesOf } from './notices.js';
import { ografManifest } from './ograf-manifest.js';
import { writeWithFolders } from './write-files.js';

/** A graphic's files by their paths. The first is the one that a host opens. */
type Files = [path: string, content: string][];

async function casparTemplate(graphic: GraphicName, look: Look): Promise<Files> {
  const notices = await noticesOf('casparcg', look.theme);
  const page = await standAlonePage(`DCDL Studio: ${graphic}`, 'casparcg.js', { graphic, ...look }, notices);
  return [[`${graphic}.html`, page]];
}

async function ografPackage(graphic: GraphicName, look: Look): Promise<Files> {
  const main = `import { graphicClass } from './stage.mjs';

export default graphicClass(${JSON.stringify({ graphic, ...look })});
`;
  return [
    [join(graphic, `${graphic}.ograf.json`), await ografManifest(graphic, look)],
    [join(graphic, 'graphic.mjs'), main],
    [join(graphic, 'stage.mjs'), await readBuilt('ograf.js')],
    [join(graphic, 'LICENSES.md'), await noticesOf('ograf', look.theme)],
  ];
}

export const EXPORT_FORMATS = { ograf: ografPackage, casparcg: casparTemplate };
export type ExportFormat = keyof typeof EXPORT_FORMATS;

/** Writes every graphic, and gives the path of each one's template or manifest. */
export async function exportGraphics(format: ExportFormat, look: Look, folder: string): Promise<string[]> {
  const entries: string[] = [];
  for (const graphic of GRAPHICS) {
    const files = await EXPORT_FORMATS[format](graphic, look);
    for (const [path, content] of files) await writeWithFolders(join(folder, path), content);
    entries.push(...files.slice(0, 1).map(([path]) => join(folder, path)));
  }
  return entries;
}
