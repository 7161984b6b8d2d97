import type { Contestant } from '@dcdl/protocol';
import { html } from 'lit';

const LONGEST_SIDE = 800;

/** A camera's picture made fit for air: upright, small, and without its metadata. Null if it is no picture. */
export async function scaledPhoto(file: File): Promise<Blob | null> {
  const picture = await createImageBitmap(file).catch(() => null);
  if (!picture) return null;
  const scale = Math.min(1, LONGEST_SIDE / Math.max(picture.width, picture.height));
  const [width = 1, height = 1] = [picture.width, picture.height].map((side) => Math.ceil(side * scale));
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d');
  if (!context) return null;
  context.imageSmoothingQuality = 'high';
  context.drawImage(picture, 0, 0, width, height);
  // WebP keeps a cut-out's transparency.
  return new Promise((resolve) => canvas.toBlob(resolve, file.type === 'image/jpeg' ? file.type : 'image/webp', 0.9));
}

export function portrait({ name, photo }: Contestant) {
  return photo
    ? html`<img class="portrait" src=${photo} alt="" loading="lazy" />`
    : html`<span class="portrait" aria-hidden="true">${[...name][0]}</span>`;
}
