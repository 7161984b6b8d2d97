import type { Wording } from '@dcdl/protocol';

const URLS = /url\(\s*(['"]?)([^'"()]*?)\1\s*\)/gi;

const FETCHES: Wording = {
  fr: 'un thème ne peut rien chercher ailleurs que dans son dossier',
  en: 'a theme can fetch nothing from outside its folder',
};

const FORBIDDEN: [RegExp, Wording][] = [
  // An escape could spell any of the others.
  [/\\/, { fr: 'écrivez le caractère lui-même, sans échappement', en: 'write the character itself, not an escape' }],
  [/@import|@font-face|\b(url|src|image|image-set)\(/i, FETCHES],
  [
    /@(-webkit-)?keyframes|(?<=[\s;{])(-webkit-)?(animation|transition)[\w-]*(?=\s*:)/i,
    {
      fr: 'une animation CSS ne suivrait pas l’horloge du serveur',
      en: 'a CSS animation would not follow the server’s clock',
    },
  ],
];

interface Folder {
  image(file: string): Promise<string>;
  broken(cause: Wording): Error;
}

/** A theme's CSS with the pictures that it names inside it. What could fetch, or move by itself, is refused. */
export async function selfContained(file: string, text: string, folder: Folder): Promise<string> {
  // What is checked is what is kept, so nothing can hide in a comment. Lines keep their numbers.
  const css = text.replace(/\/\*[\s\S]*?(\*\/|$)/g, (comment) => comment.replace(/[^\n]/g, ' '));
  const refusal = (found: string, at: number, { fr, en }: Wording) => {
    const line = css.slice(0, at).split('\n').length;
    return folder.broken({
      fr: `${file}, ligne ${line} : ${found} : ${fr}`,
      en: `${file}, line ${line}: ${found}: ${en}`,
    });
  };
  const rest = css.replace(URLS, (url) => ' '.repeat(url.length));
  for (const [pattern, cause] of FORBIDDEN) {
    const found = pattern.exec(rest);
    if (found) throw refusal(found[0], found.index, cause);
  }
  const pictures = new Map<string, string>();
  for (const { 2: name = '', index } of css.matchAll(URLS)) {
    if (/:|^\//.test(name)) throw refusal(name.slice(0, 60), index, FETCHES);
    pictures.set(name, await folder.image(name));
  }
  const size = [...css.matchAll(URLS)].reduce((sum, [, , name = '']) => sum + (pictures.get(name)?.length ?? 0), 0);
  if (size > 8 * 1024 * 1024) {
    throw folder.broken({
      fr: `les images de ${file} dépassent 6 Mo`,
      en: `the pictures in ${file} take more than 6 MB`,
    });
  }
  return css.replace(URLS, (_url, _quote, name: string) => `url(${pictures.get(name)})`);
}
