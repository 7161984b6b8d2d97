import type { Artwork } from './artwork.js';
import type { Camera, CompositorLook } from './camera.js';
import type { Cut } from './cut.js';

/** With no theme named, each picture keeps the one that it had on air. */
export type FilmLook = Omit<CompositorLook, 'theme'> & { theme: string | undefined };

/** Each frame of a cut, as a PNG. While nothing moves, the same buffer comes again and the browser rests. */
export async function* film(cut: Cut, look: FilmLook, camera: Camera, artwork: Artwork): AsyncGenerator<Buffer> {
  const waiting = [...cut.pictures];
  let theme: string | undefined;
  let shot: { png: Buffer; stillUntil: number } | undefined;

  for (let frame = 0; frame < cut.frames; frame++) {
    const now = cut.startsAt + (frame * 1000) / cut.fps;
    for (let picture = waiting[0]; picture && picture.at <= now; picture = waiting[0]) {
      waiting.shift();
      const wanted = look.theme ?? picture.theme.name;
      if (wanted !== theme) await camera.configure({ ...look, theme: await artwork.theme(wanted) });
      theme = wanted;
      await camera.show(await artwork.withPhotos(picture));
      shot = undefined;
    }
    if (!shot || now >= shot.stillUntil) shot = await camera.shoot(now);
    yield shot.png;
  }
}
