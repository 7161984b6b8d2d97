import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, parse } from 'node:path';
import { decodeText } from '@dcdl/files';
import { compileWords, foldWord, UNRATED } from '@dcdl/solver';
import { encodeDictionary } from './encode.js';
import { dictionaryPath, listDictionaries, loadDictionary, NAME, SHIPPED, type DictionarySummary } from './shelf.js';
import { readWordList, type WordList } from './word-list.js';

export interface ImportOptions {
  /** By default, the file's. */
  name?: string;
  /** Whether a dictionary of that name with other words may be replaced. */
  replace?: boolean;
  data?: string;
}

const MAX_LIST_MEGABYTES = 32;

/** Compiles a studio's word list into its data folder. A failed import leaves the folder as it was. */
export async function importDictionary(
  file: string,
  options: ImportOptions = {},
): Promise<DictionarySummary & Pick<WordList, 'skipped'>> {
  const name = options.name ?? nameAfter(file);
  // A format cannot name a dictionary with an underscore.
  if (!NAME.test(name) || name.includes('_'))
    throw new Error(`"${name}" cannot name a dictionary: use --name with up to 40 small letters, digits and hyphens`);
  if (SHIPPED.includes(name)) throw new Error(`"${name}" is a shipped dictionary: choose another name with --name`);

  const { words, skipped } = readWordList(await readText(file));
  if (words.length === 0) throw new Error(`${file} holds no words: it should have one a line`);
  const compiled = compileWords(
    words.map((spelling) => ({ spelling, plainness: UNRATED, offensive: isOffensive(spelling) })),
  );
  const { version, bytes } = encodeDictionary(compiled, 'import');

  const existing = listDictionaries(options.data).find((dictionary) => dictionary.name === name);
  if (existing && existing.version !== version && !options.replace) {
    throw new Error(
      `there is already a dictionary "${name}" with other words: add --replace, or choose another name with --name`,
    );
  }
  const path = dictionaryPath(name, options.data);
  const draft = `${path}.${process.pid}.draft`;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(draft, bytes);
  await rename(draft, path);
  return { name, version, words: compiled.words, skipped };
}

/** A studio's list does not say which words offend, so the French list is asked. */
function isOffensive(word: string): boolean {
  return loadDictionary('fr-all').isOffensive(word);
}

function nameAfter(file: string): string {
  const parts = parse(file)
    .name.normalize('NFC')
    .split(/[^\p{L}\d]+/u);
  return parts
    .filter(Boolean)
    .map((part) => foldWord(part).toLowerCase())
    .join('-')
    .slice(0, 40);
}

async function readText(file: string): Promise<string> {
  const found = await stat(file).catch(() => undefined);
  if (!found?.isFile()) throw new Error(found ? `${file} is not a file` : `there is no file ${file}`);
  if (found.size > MAX_LIST_MEGABYTES * 2 ** 20) throw new Error(`${file} is over ${MAX_LIST_MEGABYTES} MB`);
  const text = decodeText(await readFile(file));
  if (text.includes('\0') || /^(?:%PDF|\{\\rtf)/.test(text))
    throw new Error(`${file} is not plain text: save it as text, one word a line`);
  return text;
}
