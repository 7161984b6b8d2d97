import { attempt } from './toasts.js';

const KEPT_MS = 60_000;

/** Saves what a route answers as a file. A plain link would not carry the key. */
export async function download(request: Promise<Response>, fileName: string): Promise<void> {
  const response = await attempt(request);
  if (!response) return;
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}
