import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { boardDraw, type BoardView } from '../show/draws.js';
import { ask, choiceButtons, numbersFrom } from './choices.js';
import { entry } from './entry.js';
import { padFor } from './pads.js';
import { problemOf, type Podium } from './podium.js';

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
  return entry({
    seat,
    problem: problemOf(game, board),
    pad: padFor(board),
    goal: t({ fr: `Annoncé : ${announced}`, en: `Announced: ${announced}` }),
    onLock: (text) =>
      play(
        board.kind === 'letters'
          ? { type: 'claim', seat, answer: text }
          : {
              type: 'demonstrate',
              seat,
              operation: text.split('; ').slice(board.claims[seat]?.steps.length).join('; ') || text,
            },
      ),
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
