export { listDictionaries, loadDictionary, loadVersion, type DictionarySummary } from './shelf.js';
export { importDictionary, type ImportOptions } from './import.js';
export { ListError } from './list-error.js';
export { readList, type ListFile, type Reading } from './read-list.js';
export { checkName, shelveWords, type Shelving } from './shelve.js';
