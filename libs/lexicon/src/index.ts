export { listDictionaries, loadDictionary, type DictionarySummary } from './shelf.js';
export { importDictionary, type ImportOptions } from './import.js';
