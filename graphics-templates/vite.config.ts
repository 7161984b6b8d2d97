import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { mergeConfig } from 'vite';
import { pages } from '@dcdl/build';

const THEMES = join(import.meta.dirname, 'themes');
const FONT_PACKAGES = {
  outfit: '@fontsource-variable/outfit',
  'atkinson-hyperlegible-next': '@fontsource-variable/atkinson-hyperlegible-next',
  inter: '@fontsource-variable/inter',
  'chakra-petch': '@fontsource/chakra-petch',
};
const { resolve } = createRequire(import.meta.url);
/** Finder leaves hidden files in any folder that it shows. */
const filesIn = (folder) => readdirSync(folder).filter((name) => !name.startsWith('.'));

/** Each shipped theme becomes a complete folder, with the fonts that it names and their licences. */
const shippedThemes = {
  name: 'shipped-themes',
  generateBundle() {
    for (const theme of filesIn(THEMES)) {
      const files = new Map(filesIn(join(THEMES, theme)).map((file) => [file, join(THEMES, theme, file)]));
      const { fonts = {} } = JSON.parse(readFileSync(files.get('theme.json'), 'utf8'));
      for (const font of Object.values(fonts)) {
        const source = FONT_PACKAGES[font.licence.replace('-licence.txt', '')];
        for (const file of font.files) files.set(file, resolve(`${source}/files/${file}`));
        files.set(font.licence, resolve(`${source}/LICENSE`));
      }
      for (const [file, path] of files) {
        this.emitFile({ type: 'asset', fileName: `themes/${theme}/${file}`, source: readFileSync(path) });
      }
    }
  },
};

// An engine too old to draw must still parse the script, so that it connects and the console can report it.
export default mergeConfig(pages('graphics'), { plugins: [shippedThemes], build: { target: 'chrome69' } });
