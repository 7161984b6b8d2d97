export { dataFolder, installedPath } from './locations.js';
