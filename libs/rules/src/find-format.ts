import type { Format } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';

const YEARS = /\(.*\)$/;

/** By its id, or by its name as a score sheet may give it, with or without its years. */
export const findFormat = (formats: readonly Format[], wanted: string): Format | undefined =>
  formats.find(({ id }) => id === wanted) ??
  formats.find(({ name }) => foldWord(name) === foldWord(wanted)) ??
  formats.find(({ name }) => foldWord(name.replace(YEARS, '')) === foldWord(wanted));
