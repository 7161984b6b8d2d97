import type { Picture } from '@dcdl/protocol';
import type { Address } from './address.js';
import { Output } from './output.js';

interface Position {
  picture: Picture;
  now: number;
}

/** Draws what the page that frames this one posts to it: `{picture, now}`, for each frame. */
export function followParent(address: Address): void {
  let last = { content: '', at: Infinity, now: 0 };
  const output = new Output(
    address,
    () => location.origin,
    () => output.seek(last.now),
  );

  addEventListener('message', ({ source, origin, data }: MessageEvent<Partial<Position> | null>) => {
    if (source !== parent || origin !== location.origin || !data?.picture || typeof data.now !== 'number') return;
    const { picture, now } = data;
    const content = JSON.stringify(picture);
    if (content !== last.content) output.show(picture, picture.at >= last.at);
    last = { content, at: picture.at, now };
    output.seek(now);
  });
  parent.postMessage('ready', location.origin);
}
