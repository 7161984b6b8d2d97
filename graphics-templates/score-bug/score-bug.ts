import { SEATS, type GameView, type Seat } from '@dcdl/protocol';
import { css } from 'lit';
import { counter, label } from '../parts/lettering.js';
import { block, panel } from '../parts/plates.js';
import { centred, columns, inset, mirrored, type Box } from '../engine/box.js';
import { GAP, type Frame } from '../engine/frame.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import type { Graphic, Scene } from '../engine/scene.js';
import { progress } from './progress.js';

const plateWidth = ({ tall, full }: Frame) => (tall ? 480 : full ? 568 : 520);

/** Whose move it is; otherwise, who leads the round. */
function highlightedSeat({ round, stage }: GameView): Seat | null {
  if (stage !== 'round' || !round || round.phase === 'scored') return null;
  return round.kind === 'race' ? (round.first ?? round.turn) : (round.turn ?? round.lead);
}

function side(scene: Scene, game: GameView, seat: Seat): Sprite[] {
  const { bug } = scene.frame;
  const own = (part: Box) => (seat === 'a' ? part : mirrored(part, bug));
  const plate = { ...bug, w: plateWidth(scene.frame) };
  const [score, name, lamp] = columns(inset(plate, 6), [bug.h * 1.6, 0, 28], 16);
  const lit = highlightedSeat(game) === seat;
  return [
    panel('plate', own(plate), { entrance: seat === 'a' ? 'from-left' : 'from-right' }),
    block('ground', own(score), seat),
    counter(scene, 'score', own(inset(score, 8, 0)), game.total[seat], {
      size: bug.h * 0.74,
      ink: 'onSeat',
      data: { score: seat },
    }),
    label(scene, 'name', own(name), game.contestants[seat].name, {
      size: bug.h * 0.56,
      align: seat === 'a' ? 'left' : 'right',
      data: { name: seat },
    }),
    ...(lit
      ? [block('lamp', own({ ...centred(lamp, 16, 16), x: lamp.x }), seat, { entrance: 'pop', beat: BEAT.content })]
      : []),
  ].map((sprite) => ({ ...sprite, key: `${game.id} ${seat} ${sprite.key}` }));
}

export const scoreBug: Graphic = {
  sprites(scene) {
    const { game, frame } = scene;
    if (!game) return [];
    const sides = SEATS.flatMap((seat) => side(scene, game, seat));
    return frame.tall ? sides : [...sides, ...progress(game, inset(frame.bug, plateWidth(frame) + GAP, 0))];
  },

  styles: css`
    .mark {
      border-radius: calc(var(--round) * 6);
      background: var(--well);
      box-shadow: inset 0 0 0 1.5px var(--edge);
    }
    .mark.playing {
      box-shadow: inset 0 0 0 4px var(--accent);
    }
    .mark.nobody {
      background: var(--muted);
      opacity: 0.5;
    }
    .mark.a,
    .mark.b,
    .mark.both {
      background: linear-gradient(135deg, var(--first, var(--a)) 50%, var(--second, var(--b)) 0);
      box-shadow: none;
    }
    .mark.a {
      --second: var(--a);
    }
    .mark.b {
      --first: var(--b);
    }
  `,
};
