import type { GameEvent, LogEntry, Question, Source } from '@dcdl/protocol';
import type { Dictionary } from '@dcdl/solver';
import { applyEvent } from '../apply.js';
import { evolve, replay } from '../game.js';
import { generateFinalDraws, generateQuestion } from '../questions/generate.js';
import type { GameState } from '../state.js';
import { FINAL_LABEL, labelOf } from './labels.js';
import { drawLetter, drawLetters, kindOfLetter, vowelsIn } from './letters.js';
import { drawNumbers } from './numbers.js';
import { seededRandom } from './random.js';

export interface AuditedDraw {
  /** Null in the final. */
  round: number | null;
  draw: string;
  source: Source;
  /** Whether the seed gives this draw. Null when it did not come from the seed, or needs a dictionary that is not at hand. */
  matches: boolean | null;
  /** It was discarded or undone. */
  redone: boolean;
  /** It was made from a seed that was public, the game having ended once. */
  afterReveal: boolean;
}

type Found = Pick<AuditedDraw, 'draw' | 'source' | 'matches'>;

/** Recomputes every draw of a log from its seed. `dictionary` is the version that the game recorded, if it is at hand. */
export function auditDraws(log: readonly LogEntry[], dictionary: Dictionary | null): AuditedDraw[] {
  let game = replay(log.slice(0, 1));
  const audited: (AuditedDraw & { step: number })[] = [];
  const markRedone = (applies: (draw: (typeof audited)[number]) => boolean) =>
    audited.filter(applies).forEach((draw) => (draw.redone = true));

  for (const entry of log.slice(1)) {
    let { state } = game;
    for (const event of entry.events) {
      const round = state.round?.number ?? null;
      if (event.type === 'draw-discarded') markRedone((draw) => draw.round === round);
      if (event.type === 'undone') markRedone((draw) => draw.step >= game.steps.length - event.steps);
      for (const found of drawsIn(event, state, dictionary))
        audited.push({ round, ...found, redone: false, afterReveal: game.seedShown, step: game.steps.length });
      state = applyEvent(state, event, entry.at);
    }
    game = evolve(game, entry);
  }
  return audited.map(({ step: _step, ...draw }) => draw);
}

function wording({ prompt, solution }: Question): string {
  if ('letters' in prompt) return prompt.letters;
  if ('tiles' in prompt) return `${prompt.tiles.join(' ')} → ${prompt.target}`;
  return 'expression' in prompt ? prompt.expression : solution.join(' ');
}

function drawsIn(
  event: GameEvent,
  { seed, setup: { format }, round }: GameState,
  dictionary: Dictionary | null,
): Found[] {
  const found = (draw: string, source: Source, recompute: () => string | null | undefined): Found => {
    const recomputed = source === 'seed' ? recompute() : null;
    return { draw, source, matches: recomputed === null ? null : recomputed === draw };
  };
  if (event.type === 'final-opened') {
    const draws = dictionary && generateFinalDraws({ format, dictionary }, seededRandom(seed, FINAL_LABEL));
    return event.draws.map(({ letters, source }, index) =>
      found(letters, source, () => draws && draws[index]?.letters),
    );
  }
  if (!round) return [];
  if (event.type === 'letters-drawn') {
    const { letters, source } = event;
    const label = labelOf(round, 'letters');
    if (format.letters.draw === 'vowel-count' || source !== 'seed') {
      return [found(letters, source, () => drawLetters(seed, label, letters.length, vowelsIn(letters)))];
    }
    const position = letters.length - 1;
    return [found(letters.slice(-1), source, () => drawLetter(seed, label, position, kindOfLetter(letters.slice(-1))))];
  }
  if (event.type === 'numbers-drawn') {
    const text = ({ tiles, target }: { tiles: number[]; target: number }) => `${tiles.join(' ')} → ${target}`;
    return [
      found(text(event), event.source, () =>
        text(drawNumbers(seededRandom(seed, labelOf(round, event.series)), format.numbers)),
      ),
    ];
  }
  if (event.type !== 'question-dealt') return [];
  const { kind } = event.question.prompt;
  const regenerate = () => {
    if (kind === 'duel-classic' || kind === 'duel-nested') return undefined;
    return (
      dictionary && wording(generateQuestion({ format, dictionary }, seededRandom(seed, labelOf(round, kind)), kind))
    );
  };
  return [found(wording(event.question), event.source, regenerate)];
}
