import { nodeProgram } from '@dcdl/build';

// Node loads CommonJS sooner than ES modules, which counts in a command that runs for a few milliseconds.
const asCommonJs = {
  name: 'as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

export default { ...nodeProgram('cli', { dcdl: 'src/dcdl.ts' }, { format: 'cjs' }), plugins: [asCommonJs] };
