export { FormatError } from './format-error.js';
export { readFormat, readFormats } from './read-formats.js';
