import type { Language } from '@dcdl/protocol';
import { wordFormValidation } from './form-validation.js';
import { recall, remember } from './storage.js';

const listeners = new Set<() => void>();

let current: Language =
  [recall('language'), ...navigator.languages.map((tag) => tag.slice(0, 2))].find(
    (code) => code === 'fr' || code === 'en',
  ) ?? 'en';
document.documentElement.lang = current;

export const language = (): Language => current;
wordFormValidation(language);

/** Picks the page's language from a wording: a sentence, a template, or a function that makes one. */
export const t = <T>(wording: Record<Language, T>): T => wording[current];

export function setLanguage(chosen: Language): void {
  current = chosen;
  document.documentElement.lang = chosen;
  remember('language', chosen);
  for (const listener of listeners) listener();
}

export function onLanguageChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}
