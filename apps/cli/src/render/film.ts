import type { Picture } from '@dcdl/protocol';
import type { Artwork } from './artwork.js';
import type { Camera, CompositorLook } from './camera.js';
import type { Cut } from './cut.js';
import type { SoundTrack } from './sound-track.js';

/** With no theme named, each picture keeps the one that it had on air. */
export type FilmLook = Omit<CompositorLook, 'theme'> & { theme: string | undefined };

/** Each frame of a cut, as a PNG. While nothing moves, the same buffer comes again and the browser rests. */
export async function* film(
  cut: Cut,
  look: FilmLook,
  camera: Camera,
  artwork: Artwork,
  track?: SoundTrack,
): AsyncGenerator<Buffer> {
  const waiting = [...cut.pictures];
  let before: Picture | null = null;
  let theme: string | undefined;
  let shot: { png: Buffer; stillUntil: number } | undefined;

  for (let frame = 0; frame < cut.frames; frame++) {
    const now = cut.startsAt + (frame * 1000) / cut.fps;
    for (let picture = waiting[0]; picture && picture.at <= now; picture = waiting[0]) {
      waiting.shift();
      const wanted = look.theme ?? picture.theme.name;
      const dressed = { ...look, theme: await artwork.theme(wanted) };
      if (wanted !== theme) await camera.configure(dressed);
      theme = wanted;
      await camera.show(await artwork.withPhotos(picture));
      track?.follow(picture.at, await camera.listen(before, picture, dressed));
      before = picture;
      shot = undefined;
    }
    if (!shot || now >= shot.stillUntil) shot = await camera.shoot(now);
    yield shot.png;
  }
}
