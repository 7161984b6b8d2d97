import type { Theme } from '@dcdl/protocol';

/** One of a theme's files as bytes, which no host's content security policy stands in the way of. */
export function bytesOf(theme: Theme, file: string): ArrayBuffer {
  const binary = atob(theme.files[file]?.split(',')[1] ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes.buffer;
}

/** Resolves once the theme's pictures can be drawn, or have failed. */
export async function decodePictures({ files, stylesheet = '' }: Theme): Promise<void> {
  const urls = [...Object.values(files), ...(stylesheet.match(/data:image[^)]*/g) ?? [])];
  const pictures = urls.filter((url) => url.startsWith('data:image')).map((src) => Object.assign(new Image(), { src }));
  await Promise.all(pictures.map((picture) => picture.decode().catch(() => undefined)));
}
