import { formatSteps } from '@dcdl/solver';
import { t, toast } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { boardDraw, type BoardView } from '../show/draws.js';
import { ask, choiceButtons, numbersFrom } from './choices.js';
import { entry } from './entry.js';
import { padFor } from './pads.js';
import { problemOf, type Podium } from './podium.js';

const NO_WAY_BACK = {
  fr: 'Une opération validée ne se reprend pas',
  en: 'A step that is locked in cannot be taken back',
};

function announce(board: BoardView, podium: Podium): TemplateResult {
  const { game, seat, play } = podium;
  if (board.kind === 'numbers') {
    return entry({
      seat,
      problem: problemOf(game, board),
      pad: { kind: 'digits' },
      goal: t({ fr: `Votre résultat pour ${board.target} ?`, en: `Your result for ${board.target}?` }),
      onLock: (text) => play({ type: 'announce', seat, announced: Number(text) }),
    });
  }
  const lengths = numbersFrom(0, board.letters.length).map((announced) => ({
    label: announced,
    command: { type: 'announce', seat, announced } as const,
  }));
  return html`${boardDraw(board, game)} ${ask({ fr: 'Combien de lettres ?', en: 'How many letters?' }, lengths, podium)}`;
}

function demonstrate(board: BoardView, { game, seat, play }: Podium): TemplateResult {
  const announced = board.claims[seat]?.announced;
  const done = formatSteps(board.claims[seat]?.steps ?? []);
  // The server adds to what it holds, and a step sent twice would be a fault.
  const goOn = (text: string) => {
    const before = done && `${done}; `;
    if (!text.startsWith(before)) return toast(NO_WAY_BACK, 'bad');
    return play({ type: 'demonstrate', seat, operation: text.slice(before.length) });
  };
  return entry({
    seat,
    problem: problemOf(game, board),
    pad: padFor(board),
    goal: t({ fr: `Annoncé : ${announced}`, en: `Announced: ${announced}` }),
    locked: done || undefined,
    inSteps: true,
    onLock: (text) => (board.kind === 'letters' ? play({ type: 'claim', seat, answer: text }) : goOn(text)),
    onPass: () => play({ type: 'give-up', seat }),
  });
}

/** A home format played in a studio: the contestants announce, then demonstrate, in turn. */
export function playHomeTurn(board: BoardView, podium: Podium): TemplateResult | null {
  const { game, seat } = podium;
  if (board.phase === 'thinking') {
    const label = t({ fr: 'J’ai fini', en: 'I am ready' });
    return html`${boardDraw(board, game)}
    ${choiceButtons([{ label, command: { type: 'ready', seat }, disabled: board.locked[seat] }], podium)}`;
  }
  if (board.turn !== seat) return null;
  return board.phase === 'announcing' ? announce(board, podium) : demonstrate(board, podium);
}
