import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';

export const LICENCES = { fileName: 'LICENSES.md' };

const FONT_PACKAGE = /^.*\/@fontsource[^/]*\/[^/]+/;

/** A minified build keeps its libraries' legal comments, and its list of licences takes in its fonts. */
export const withNotices = () => ({
  name: 'notices',
  outputOptions: (options) => ({ ...options, comments: { ...options.comments, legal: true } }),
  generateBundle: {
    // After Vite has written the list, which knows only of scripts.
    order: 'post',
    handler(_, bundle) {
      const { root, build } = this.environment.config;
      const sources = Object.values(bundle).flatMap(({ originalFileNames = [] }) => originalFileNames);
      for (const folder of new Set(sources.flatMap((source) => FONT_PACKAGE.exec(source) ?? []))) {
        const read = (file) => readFileSync(resolve(root, folder, file), 'utf8');
        const { name, version, license } = JSON.parse(read('package.json'));
        bundle[build.license.fileName].source += `\n## ${name} - ${version} (${license})\n\n${read('LICENSE')}`;
      }
    },
  },
});
