import { card } from '../parts/card.js';
import { logo } from '../parts/plates.js';
import { LETTER_ASPECT, rack, tile } from '../parts/tiles.js';
import { centred, rows } from '../engine/box.js';
import { BEAT } from '../engine/sprite.js';
import { say, type Graphic } from '../engine/scene.js';

const LONGEST_LINE = { wide: 16, tall: 8 };

/** The title's own lines, broken between words where they are too long. */
function linesOf(title: string, longest: number): string[] {
  return title
    .split('\n')
    .flatMap((line) => line.match(new RegExp(`\\S.{0,${longest - 1}}(?=\\s|$)|\\S+`, 'gu')) ?? []);
}

/** The show's name, spelt in tiles that fly out from the logo. */
export const openingTitle: Graphic = {
  sprites(scene) {
    const { tall, full } = scene.frame;
    const lines = linesOf(say(scene, 'title').toUpperCase(), LONGEST_LINE[tall ? 'tall' : 'wide']).map((line) => [
      ...line,
    ]);
    const longest = Math.max(1, ...lines.map((line) => line.length));
    const width = tall ? 972 : 1320;
    const height = Math.min(120, (width - 100) / longest / (LETTER_ASPECT + 0.08));
    const crest = full ? 200 : 120;
    return card(scene, { w: width, h: crest + 36 + lines.length * (height + 12), bare: full }, (inner) => {
      const [top, body] = rows(inner, [crest, 0], 20);
      let dealt = 0;
      const tiles = lines.flatMap((line, row) => {
        const places = rack({ ...body, y: body.y + row * (height + 12), h: height }, line.length, LETTER_ASPECT);
        return places.flatMap((place, index) => {
          const letter = line[index] ?? ' ';
          if (letter === ' ') return [];
          const tone = row < lines.length / 2 ? 'accent' : 'tile';
          const staging = { tone, entrance: centred(top, 20, 24), beat: BEAT.draw + 55 * dealt++ } as const;
          return tile(scene, `${row} ${index}`, place, letter, staging);
        });
      });
      return [logo(scene, centred(top, crest * 2)), ...tiles];
    });
  },
};
