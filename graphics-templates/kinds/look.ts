import type { Claim, GameView, PromptOf, RaceKind, RaceView, RoundView } from '@dcdl/protocol';
import type { TemplateResult } from 'lit';
import type { Scene } from '../engine/scene.js';
import type { Answer } from '../parts/answer.js';

export type BoardView = Exclude<RoundView, RaceView>;

/** What the claims and the computer's best say in a kind of round that is played on a draw. */
export interface BoardLook<Round extends BoardView> {
  /** What every contestant's plate has ready, even before they announce. */
  blank: Partial<Answer>;
  /** `fault` is why the claim was rejected, in the theme's language. */
  claim(scene: Scene, round: Round, claim: Claim & { fault: string | undefined }): Partial<Answer>;
  best(scene: Scene, round: Round): Partial<Answer> | null;
}

/** What a kind of question looks like in a race. */
export interface QuestionLook<Kind extends RaceKind> {
  /** What stands on the board. The prompt is null until it may be shown. */
  question(scene: Scene, prompt: PromptOf<Kind> | null, game: GameView): TemplateResult;
  clue?(prompt: PromptOf<Kind>): string;
  /** A typed answer is too long for its plate, which gives only the ruling. */
  hidesTypedAnswer?: true;
  solution(scene: Scene, prompt: PromptOf<Kind>, lines: string[]): Partial<Answer>;
}
