import type { Picture } from '@dcdl/protocol';
import type { Artwork } from './artwork.js';
import type { Camera, CompositorLook, Shot } from './camera.js';
import type { Cut } from './cut.js';
import type { SoundTrack } from './sound-track.js';

/** With no theme named, each picture keeps the one that it had on air. */
export type FilmLook = Omit<CompositorLook, 'theme'> & { theme: string | undefined };

/** Each frame of a cut, as a PNG. The cameras take turns. While nothing moves, the same buffer comes again. */
export async function* film(
  cut: Cut,
  look: FilmLook,
  cameras: [Camera, ...Camera[]],
  artwork: Artwork,
  track?: SoundTrack,
): AsyncGenerator<Buffer> {
  const waiting = [...cut.pictures];
  let before: Picture | null = null;
  let theme: string | undefined;
  let shot: Shot | undefined;
  let shots = 0;
  const developing: Promise<Buffer>[] = [];

  for (let frame = 0; frame < cut.frames; frame++) {
    const now = cut.startsAt + (frame * 1000) / cut.fps;
    for (let picture = waiting[0]; picture && picture.at <= now; picture = waiting[0]) {
      waiting.shift();
      const wanted = look.theme ?? picture.theme.name;
      const dressed = { ...look, theme: await artwork.theme(wanted) };
      if (wanted !== theme) await Promise.all(cameras.map((camera) => camera.configure(dressed)));
      theme = wanted;
      const complete = await artwork.withPhotos(picture);
      await Promise.all(cameras.map((camera) => camera.show(complete)));
      track?.follow(picture.at, await cameras[0].listen(before, picture, dressed));
      before = picture;
      shot = undefined;
    }
    if (!shot || now >= shot.stillUntil) shot = await (cameras[shots++ % cameras.length] ?? cameras[0]).shoot(now);
    developing.push(shot.png);
    for (const png of developing.splice(0, developing.length - cameras.length)) yield await png;
  }
  for (const png of developing) yield await png;
}
