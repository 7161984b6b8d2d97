import { pages } from '../../scripts/vite-presets.mjs';

export default pages('floor');
