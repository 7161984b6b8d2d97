import { forSeats, SEATS, signed, type GameView, type Seat } from '@dcdl/protocol';
import { delayed } from '../parts/board.js';
import { card, heading, HEADING_HEIGHT } from '../parts/card.js';
import { counter, label } from '../parts/lettering.js';
import { block } from '../parts/plates.js';
import { cell, columns, inset, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { say, type Graphic, type Scene } from '../engine/scene.js';

const MOST_SECTIONS = 4;

/** What stands between the name and the total: each section, then whatever was added to the totals. */
function partsOf(scene: Scene, { sections, adjustment }: GameView) {
  const parts = sections.slice(-MOST_SECTIONS).map(({ section: n, points }) => ({
    key: `section ${n}`,
    caption: say(scene, 'section', { n }),
    figures: forSeats((seat) => String(points[seat])),
  }));
  if (!adjustment) return parts;
  const figures = forSeats((seat) => signed(adjustment[seat]));
  return [...parts, { key: 'correction', caption: say(scene, 'correction'), figures }];
}

/** A line of the table: the name, each section, the total, and the games won if the match has several. */
function table(scene: Scene, game: GameView, line: Box) {
  const count = partsOf(scene, game).length;
  const width = scene.frame.tall ? 112 : 150;
  const [name, middle, total, wins] = columns(line, [
    0,
    count * width || 1,
    170,
    game.match.winsNeeded > 1 ? width : 1,
  ]);
  return { name, total, wins, section: (index: number) => cell(middle, index, { across: count, down: 1, gap: 0 }) };
}

function captions(scene: Scene, game: GameView, line: Box): Sprite[] {
  const { section, total, wins } = table(scene, game, line);
  const caption = (place: Box, text: string) =>
    label(scene, `caption ${place.x}`, inset(place, 6, 0), text, { size: 26, font: 'text', ink: 'muted' });
  return [
    ...partsOf(scene, game).map((part, index) => caption(section(index), part.caption)),
    caption(total, say(scene, 'total')),
    ...(game.match.winsNeeded > 1 ? [caption(wins, say(scene, 'gamesWon'))] : []),
  ];
}

function contestant(scene: Scene, game: GameView, line: Box, seat: Seat): Sprite[] {
  const { name, section, total, wins } = table(scene, game, line);
  const figure = (key: string, place: Box, value: string, beat: number) =>
    label(scene, key, inset(place, 10), value, { size: 52, font: 'figures', beat });
  const score = { size: 76, ink: 'onSeat', from: 0, countsAt: BEAT.draw, data: { score: seat } } as const;
  return [
    block('line', line, 'well'),
    label(scene, 'name', inset(name, 24, 4), game.contestants[seat].name, {
      size: 54,
      ink: seat,
      align: 'left',
      data: { name: seat },
    }),
    ...partsOf(scene, game).map(({ key, figures }, index) =>
      figure(key, section(index), figures[seat], 300 + index * 90),
    ),
    block('ground', total, seat),
    counter(scene, 'total', inset(total, 10), game.total[seat], score),
    ...(game.match.winsNeeded > 1 ? [figure('wins', wins, String(game.match.wins[seat]), BEAT.draw)] : []),
  ].map((sprite) => ({ ...sprite, key: `${seat} ${sprite.key}` }));
}

export const standings: Graphic = {
  sprites(scene) {
    const { game } = scene;
    if (!game) return [];
    return card(scene, { w: 1280, h: HEADING_HEIGHT + 250 }, (inner) => {
      const aside = game.match.winsNeeded > 1 ? say(scene, 'game', { n: game.match.game }) : '';
      const { sprites, body } = heading(scene, inner, say(scene, 'standings'), aside);
      const [top, a, b] = rows(body, [34, 0, 0], 10);
      const lines = SEATS.flatMap((seat, index) => delayed(120 * index, contestant(scene, game, { a, b }[seat], seat)));
      return [...sprites, ...captions(scene, game, top), ...lines];
    });
  },
};
