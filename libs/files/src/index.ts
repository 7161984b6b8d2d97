export { dataFolder, installedPath } from './locations.js';
export { decodeText } from './text.js';
