import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const manifest = JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8'));
const outputFolder = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));

/** A Node program. The root's `dependencies` are installed beside it; everything else is bundled. */
export function nodeProgram(name, entries) {
  return {
    logLevel: 'warn',
    ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
    build: {
      ssr: true,
      target: 'node20',
      outDir: outputFolder(name),
      emptyOutDir: true,
      rolldownOptions: { input: entries, output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' } },
    },
  };
}

/** Pages, served under `/assets/<name>/`. Chromium 103 is the engine of the oldest supported mixer. */
export function pages(name, entries = ['index.html']) {
  return {
    logLevel: 'warn',
    base: `/assets/${name}/`,
    build: {
      target: 'chrome103',
      outDir: outputFolder(name),
      emptyOutDir: true,
      assetsDir: '.',
      assetsInlineLimit: 0,
      rolldownOptions: { input: entries },
    },
  };
}
