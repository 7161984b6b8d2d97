import type { RoundView } from '@dcdl/protocol';
import { centred, columns, inset, rows, type Box } from '../engine/box.js';
import type { Frame } from '../engine/frame.js';
import type { Sprite } from '../engine/sprite.js';
import { say, type Scene } from '../engine/scene.js';
import { label } from './lettering.js';
import { logo, panel } from './plates.js';
import { hasStrap } from './strap-plate.js';
import { target } from './target.js';
import { LETTER_ASPECT, NUMBER_ASPECT, rack, Supply, turningTiles } from './tiles.js';

/** From one tile's turning over to the next. */
const DRAW_PACE = 170;

/** The panel that every problem stands on, with its title. In full frame the title is in the header, unless a strap is. */
export function board(scene: Scene, title: string, subtitle: string): Sprite[] {
  const { frame, up } = scene;
  const ground = panel('board', frame.board.panel, { lit: true });
  if (frame.full && hasStrap(scene)) return [ground];
  const large = frame.full || frame.tall;
  const lines = large || scene.type.widthOf(title, 'title', 44) * 0.85 < frame.board.title.w - 16 ? 1 : 2;
  const height = large ? 64 : ([52, 80][lines - 1] ?? 0);
  const area = inset(frame.board.title, 8, 0);
  const [first, second] = rows(centred(area, area.w, height + 34), [height, 0]);
  return [
    ground,
    label(scene, 'title', first, title, { size: large ? 56 : 44, align: 'left', data: { part: 'title' } }),
    label(scene, 'subtitle', second, subtitle, { size: large ? 30 : 28, font: 'text', ink: 'accent', align: 'left' }),
    ...(frame.full || !up.has('clock') ? [logo(scene, frame.board.logo)] : []),
  ];
}

export const roundLabel = (scene: Scene, round: RoundView): string =>
  say(scene, 'round', { n: round.number, count: scene.game?.roundCount ?? round.number });

export const letterPlaces = (frame: Frame, count: number): Box[] => rack(frame.board.rack, count, LETTER_ASPECT);

export const letterSupply = (frame: Frame, letters: string): Supply =>
  new Supply([...letters], letterPlaces(frame, letters.length));

export const boardLetters = (scene: Scene, letters: string, count: number, pace = DRAW_PACE): Sprite[] =>
  turningTiles(scene, letterPlaces(scene.frame, count), [...letters], pace);

function numberPlaces(frame: Frame, count: number): { tiles: Box[]; goal: Box } {
  const area = frame.board.rack;
  if (frame.tall && frame.full) {
    const [top, bottom] = rows(area, [190, 0], 16);
    return { tiles: rack(bottom, count, 1.1), goal: inset(top, 240, 0) };
  }
  const [left, goal] = columns(area, [0, area.h * (frame.tall ? 1.9 : 2.2)], frame.tall ? 16 : 32);
  return { tiles: rack(left, count, frame.tall ? 1 : NUMBER_ASPECT), goal };
}

/** Six tiles lie face down until the draw says how many there are. */
export function boardNumbers(scene: Scene, tiles: number[], goal: number | null, pace = DRAW_PACE): Sprite[] {
  const places = numberPlaces(scene.frame, tiles.length || 6);
  return [...turningTiles(scene, places.tiles, tiles.map(String), pace), target(scene, places.goal, goal, pace)];
}

/** Sets these sprites apart from those of the same name in another round, or in a discarded draw. */
export const inRound = (round: RoundView, sprites: Sprite[]): Sprite[] =>
  sprites.map((sprite) => ({ ...sprite, key: `${round.number}.${round.attempt} ${sprite.key}` }));

/** The same sprites, later or sooner in the order of events. */
export const delayed = (by: number, sprites: Sprite[]): Sprite[] =>
  sprites.map(({ beat, dial, ...sprite }) => ({
    ...sprite,
    beat: beat + by,
    dial: dial && { ...dial, beat: dial.beat + by },
  }));
