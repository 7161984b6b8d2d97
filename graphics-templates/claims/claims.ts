import { SEATS, type GameView, type LettersView, type NumbersView, type Seat } from '@dcdl/protocol';
import { answer, type Answer } from '../parts/answer.js';
import { numbersPlace, wordPlace } from '../parts/answer-places.js';
import { inRound, letterSupply } from '../parts/board.js';
import { BEAT, type Piece } from '../stage/piece.js';
import { say, type Graphic, type Scene } from '../stage/scene.js';

/** The lead's word is made first. */
const SECOND_WORD = 1100;

/** How a result stands to the target, in the theme's words. */
export function nearness(scene: Scene, result: number, target: number): NonNullable<Answer['text']> {
  const n = Math.abs(result - target);
  return { value: say(scene, n === 0 ? 'exact' : 'distance', { n }), stressed: n === 0, beat: BEAT.working };
}

function claimOf(scene: Scene, game: GameView, round: LettersView | NumbersView, seat: Seat): Piece[] {
  const claim = round.claims[seat];
  const place = round.kind === 'letters' ? wordPlace(scene.frame, seat) : numbersPlace(scene, seat).plate;
  const plate = (content: Partial<Answer>) =>
    answer(scene, place, { author: seat, name: game.contestants[seat].name, points: round.points?.[seat], ...content });

  if (!claim) {
    // At home the players announce in turn, and the second may never have to.
    if (round.phase === 'announcing' && round.turn === seat) {
      const words = { list: [], supply: letterSupply(scene.frame, '') };
      return plate({ figure: '?', words: round.kind === 'letters' ? words : undefined });
    }
    const passed =
      game.rules.play.style === 'studio' ? ['judging', 'scored'].includes(round.phase) : seat === round.lead;
    if (passed) return plate({ text: { value: say(scene, 'pass') } });
    return round.points?.[seat] ? plate({}) : [];
  }
  const { announced, verdict } = claim;
  const figure = announced === null ? undefined : String(announced);
  const fault = verdict?.accepted === false ? verdict.fault?.message[scene.theme.language] : undefined;
  if (round.kind === 'letters') {
    const after = seat === round.lead ? 0 : SECOND_WORD;
    const words = { list: [claim.answer], supply: letterSupply(scene.frame, round.letters), after };
    return plate({ figure, verdict, words, note: fault });
  }
  if (verdict?.accepted === false) {
    return plate({ figure, verdict, text: { value: fault ?? say(scene, 'wrongAnswer'), beat: BEAT.verdict } });
  }
  const known = announced !== null && round.target !== null;
  return plate({ figure, verdict, text: known ? nearness(scene, announced, round.target ?? 0) : undefined });
}

export const claims: Graphic = {
  pieces(scene) {
    const { game } = scene;
    const round = game?.round;
    if (!game || !round || round.kind === 'race') return [];
    return inRound(
      round,
      SEATS.flatMap((seat) => claimOf(scene, game, round, seat)),
    );
  },
};
