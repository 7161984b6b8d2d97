import { pages, withNotices } from '@dcdl/build';
import { manifests } from './ograf/manifests.js';

const { outDir, target } = pages('hosts').build;

/** Each script stands alone, so each is a build of its own. A page from `file://` cannot load modules. */
const script = (name, input, format, first = false) => ({
  consumer: 'client',
  build: {
    outDir,
    target,
    emptyOutDir: first,
    license: { fileName: `${name}.LICENSES.md` },
    rolldownOptions: {
      input,
      preserveEntrySignatures: 'strict',
      output: { format, entryFileNames: `${name}.js` },
    },
  },
});

const ografManifests = {
  name: 'ograf-manifests',
  applyToEnvironment: ({ name }) => name === 'ograf',
  generateBundle() {
    for (const [graphic, manifest] of manifests()) {
      this.emitFile({ type: 'asset', fileName: `${graphic}.ograf.json`, source: JSON.stringify(manifest, null, 2) });
    }
  },
};

export default {
  logLevel: 'warn',
  plugins: [ografManifests, withNotices()],
  environments: {
    client: script('loader', 'loader.ts', 'iife', true),
    casparcg: script('casparcg', 'casparcg/template.ts', 'iife'),
    ograf: script('ograf', 'ograf/graphic.ts', 'es'),
    render: script('render', 'render.ts', 'iife'),
  },
};
