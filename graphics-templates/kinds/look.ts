import type { Claim, GameView, PromptOf, RaceKind, RaceView, RoundView, Seat } from '@dcdl/protocol';
import type { Answer } from '../parts/answer.js';
import type { Author } from '../parts/answer-places.js';
import type { Box } from '../engine/box.js';
import type { Sprite } from '../engine/sprite.js';
import type { Scene } from '../engine/scene.js';

export type BoardView = Exclude<RoundView, RaceView>;

/** What the claims and the computer's best look like in a kind of round that is played on a draw. */
export interface BoardLook<Round extends BoardView> {
  claimPlace(scene: Scene, seat: Seat): Box;
  /** What the plate of a player who has yet to announce has ready. */
  awaited?(scene: Scene): Partial<Answer>;
  /** `fault` is why the claim was rejected, in the theme's language. */
  claim(scene: Scene, round: Round, claim: Claim & { seat: Seat; fault: string | undefined }): Partial<Answer>;
  best(scene: Scene, round: Round): Sprite[];
}

/** A race, with its prompt once that may be shown. */
export interface Asked<Kind extends RaceKind> {
  prompt: PromptOf<Kind> | null;
  first: Seat | null;
}

/** What a kind of question looks like in a race. */
export interface QuestionLook<Kind extends RaceKind> {
  question(scene: Scene, prompt: PromptOf<Kind> | null, game: GameView): Sprite[];
  /** Of the first to buzz, or of the solution. */
  answerPlace(scene: Scene, race: Asked<Kind>, author: Author): Box;
  /** A typed answer is too long for its plate, which gives only the ruling. */
  hidesTypedAnswer?: true;
  solution(scene: Scene, prompt: PromptOf<Kind>, lines: string[]): { plate: Partial<Answer>; beside?: Sprite[] };
}
