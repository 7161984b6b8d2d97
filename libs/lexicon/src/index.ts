export { listDictionaries, loadDictionary, type DictionarySummary } from './shelf.js';
export { importDictionary, MAX_LIST_MEGABYTES, type ImportOptions } from './import.js';
