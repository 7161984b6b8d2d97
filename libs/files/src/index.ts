export { addressFile, dataFolder, installedPath, operatorKeyFile, packageVersion } from './locations.js';
export { decodeText } from './text.js';
