import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { dataFolder, decodeText, installedPath } from '@dcdl/files';
import { Format } from '@dcdl/protocol';
import { findFormat, FORMATS } from '@dcdl/rules';

const MOST_BYTES = 64 * 1024;

function formatFiles(data?: string): string[] {
  const folders = [installedPath('libs/formats/data'), join(dataFolder(data), 'formats')].filter((folder) =>
    existsSync(folder),
  );
  return folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => /^[^.].*\.json$/i.test(name))
      .sort()
      .map((name) => join(folder, name)),
  );
}

function readFile(path: string): Format {
  const wrong = (cause: string) => new Error(`${basename(path)}: ${cause}`);
  if (!existsSync(path)) throw wrong('there is no such file');
  if (statSync(path).size > MOST_BYTES) throw wrong(`a format file has at most ${MOST_BYTES / 1024} kB`);
  let json: unknown;
  try {
    json = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    throw wrong(`this is not JSON: ${(error as Error).message}`);
  }
  const { data, error } = Format.safeParse(json, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  });
  if (data) return data;
  throw wrong(
    error.issues
      .slice(0, 3)
      .map(({ path: field, message }) => `${field.join('.') || 'the format'}: ${message}`)
      .join('; '),
  );
}

/** The built-in formats, the shipped files and the studio's own. A wrong file leaves the others usable. */
export function readFormats(data?: string): { formats: Format[]; faults: { file: string; cause: string }[] } {
  const formats: Format[] = Object.values(FORMATS);
  const faults = [];
  for (const path of formatFiles(data)) {
    try {
      const format = readFile(path);
      if (formats.some(({ id }) => id === format.id))
        throw new Error(`${basename(path)}: id: another format is already named "${format.id}"`);
      formats.push(format);
    } catch (error) {
      faults.push({ file: basename(path), cause: (error as Error).message });
    }
  }
  return { formats, faults };
}

/** A format by its id or its name, or from a path that ends in `.json`. */
export function readFormat(idOrPath: string, data?: string): Format {
  if (/\.json$/i.test(idOrPath)) return readFile(idOrPath);
  const { formats, faults } = readFormats(data);
  const format = findFormat(formats, idOrPath);
  if (format) return format;
  const ownFault = faults.find(({ file }) => file.toLowerCase() === `${idOrPath}.json`);
  const known = `no format is named "${idOrPath}"; there are: ${formats.map(({ id }) => id).join(', ')}`;
  throw new Error(ownFault?.cause ?? [known, ...faults.map(({ cause }) => cause)].join('. '));
}
