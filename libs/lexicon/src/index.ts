export { listDictionaries, loadDictionary, type DictionarySummary } from './shelf.js';
