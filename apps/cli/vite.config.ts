import { nodeProgram } from '../../scripts/vite-presets.mjs';

export default nodeProgram('cli', { dcdl: 'src/dcdl.ts' });
