import { loadDictionary } from '@dcdl/lexicon';
import type { Format, Picture } from '@dcdl/protocol';
import { playGame, replayPictures } from '@dcdl/rules';

/** Every picture of a simulated game, timed at show pace. */
export function picturesOf(format: Format, seed = 'graphics', names = { a: 'Camille', b: 'Dominique' }): Picture[] {
  const contestant = (name: string) => ({ id: null, name, town: name, photo: null });
  const contestants = { a: contestant(names.a), b: contestant(names.b) };
  const log = playGame({ format, seed, contestants, dictionary: loadDictionary(format.dictionary) });
  return replayPictures(log, []).map(({ picture }) => picture);
}
