import type { GraphicName } from '@dcdl/protocol';
import { readBuilt } from './built-files.js';
import { isDefaultLook, type Look } from './look.js';

/** A renderer replaces a graphic by another with the same id, so any look but the default is named in it. */
export async function ografManifest(graphic: GraphicName, look: Look): Promise<string> {
  const built = await readBuilt(`${graphic}.ograf.json`);
  if (isDefaultLook(look)) return built;
  const { theme, layout } = look;
  const manifest = JSON.parse(built) as { id: string; name: string };
  const [id, name] = [`${manifest.id}.${theme.name}.${layout}`, `${manifest.name} (${theme.name}, ${layout})`];
  return JSON.stringify({ ...manifest, id, name }, null, 2);
}
