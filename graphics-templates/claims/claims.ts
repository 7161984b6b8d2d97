import { SEATS, type GameView, type Seat } from '@dcdl/protocol';
import type { BoardView } from '../kinds/look.js';
import { boardLook } from '../kinds/registry.js';
import { answer, type Answer } from '../parts/answer.js';
import { inRound } from '../parts/board.js';
import type { Sprite } from '../engine/sprite.js';
import { say, type Graphic, type Scene } from '../engine/scene.js';

function claimOf(scene: Scene, game: GameView, round: BoardView, seat: Seat): Sprite[] {
  const claim = round.claims[seat];
  const look = boardLook(round.kind);
  const place = look.claimPlace(scene, seat);
  const plate = (content: Partial<Answer>) =>
    answer(scene, place, { author: seat, name: game.contestants[seat].name, points: round.points?.[seat], ...content });

  if (!claim) {
    // At home the players announce in turn, and the second may never have to.
    if (round.phase === 'announcing' && round.turn === seat) return plate({ figure: '?', ...look.awaited?.(scene) });
    const passed =
      game.rules.play.style === 'studio' ? ['judging', 'scored'].includes(round.phase) : seat === round.lead;
    if (passed) return plate({ text: { value: say(scene, 'pass') } });
    return round.points?.[seat] ? plate({}) : [];
  }
  const { announced, verdict } = claim;
  const figure = announced === null ? undefined : String(announced);
  const fault = verdict?.accepted === false ? verdict.fault?.message[scene.theme.language] : undefined;
  return plate({ figure, verdict, ...look.claim(scene, round, { ...claim, seat, fault }) });
}

export const claims: Graphic = {
  sprites(scene) {
    const { game } = scene;
    const round = game?.round;
    if (!game || !round || round.kind === 'race') return [];
    return inRound(
      round,
      SEATS.flatMap((seat) => claimOf(scene, game, round, seat)),
    );
  },
};
