import { readFile } from 'node:fs/promises';
import { installedPath } from '@dcdl/files';

/** A file that the `@dcdl/hosts` project built. */
export const readBuilt = (name: string) => readFile(installedPath('dist', 'hosts', name), 'utf8');

const escapeHtml = (text: string) => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

const asComment = (text: string) => `<!--\n${text.replace(/--(?=!?>)/g, '-- ')}-->\n`;

/** A transparent page that needs no other file: a built script, and the settings that it reads from `#settings`. */
export async function standAlonePage(title: string, script: string, settings: unknown, notices = ''): Promise<string> {
  // Either sequence would upset the parser's search for the end of the script.
  const code = (await readBuilt(script)).replace(/<(?=\/script|!--)/gi, '\\x3C');
  return `<!doctype html>
<html lang="fr">
<meta charset="utf-8">
<title>${escapeHtml(title)}</title>
<style>html, body { height: 100%; margin: 0; overflow: hidden; background: transparent }</style>
<body>
<script type="application/json" id="settings">${JSON.stringify(settings).replaceAll('<', '\\u003c')}</script>
<script>${code}</script>
</body>
</html>
${notices && asComment(notices)}`;
}
