import type { Command, GameView, Seat, Wording } from '@dcdl/protocol';
import { t, toast } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import type { Desk } from '../desk/desk.js';
import type { BoardView } from '../desk/rounds.js';
import { DIGITS } from '../screen-keys.js';
import { stepList } from './best.js';
import { announcement, cardHeader } from './claim-card.js';
import { answerKeys, entryField, verdictLine } from './parts.js';

interface Turn {
  label: Wording;
  keys: string[];
  command: (text: string) => Command | null;
  wayOut: Wording & { command: Command };
}

function turnOf(round: BoardView, seat: Seat): Turn {
  const letters = round.kind === 'letters';
  if (round.phase === 'announcing') {
    return {
      label: letters
        ? { fr: 'Longueur annoncée', en: 'Length announced' }
        : { fr: 'Résultat annoncé', en: 'Result announced' },
      keys: [DIGITS],
      command: (text) => (/^\d+$/.test(text) ? { type: 'announce', seat, announced: Number(text) } : null),
      wayOut: { fr: 'Passer', en: 'Pass', command: { type: 'announce', seat, announced: null } },
    };
  }
  return {
    label: letters ? { fr: 'Le mot', en: 'The word' } : { fr: 'Une opération : 25 × 4', en: 'One operation: 25 × 4' },
    keys: round.kind === 'letters' ? [round.letters] : [DIGITS, '+−×÷'],
    command: (text) =>
      letters ? { type: 'claim', seat, answer: text } : { type: 'demonstrate', seat, operation: text },
    wayOut: { fr: 'Renoncer', en: 'Give up', command: { type: 'give-up', seat } },
  };
}

function turnEntry(desk: Desk, round: BoardView, seat: Seat): TemplateResult {
  const { label, keys, command, wayOut } = turnOf(round, seat);
  const onEnter = (text: string) => {
    const entered = text && command(text);
    if (entered) desk.enterAnswer(entered);
    else if (text) toast({ fr: 'Il faut un nombre', en: 'That takes a number' }, 'bad');
  };
  return html`<div class="keyed-field">
      ${entryField(desk, { field: 'answer', label, due: `${round.phase} ${seat}`, onEnter })}
    </div>
    ${answerKeys(desk, keys, onEnter)}
    <p><button type="button" class="small" @click=${() => desk.enterAnswer(wayOut.command)}>${t(wayOut)}</button></p>`;
}

/** In a home format the players announce and demonstrate in turn, and the operator types for whoever is to play. */
export function homeCard(desk: Desk, game: GameView, round: BoardView, seat: Seat): TemplateResult {
  const claim = round.claims[seat];
  const toPlay = round.turn === seat && (round.phase === 'announcing' || round.phase === 'demonstrating');
  return html`<div class="claim" data-seat=${seat}>
    ${cardHeader(game, round, seat, round.phase === 'scored' ? round.points?.[seat] : undefined)}
    ${
      round.phase === 'thinking'
        ? html`<button
            type="button"
            aria-pressed=${round.locked[seat]}
            ?disabled=${round.locked[seat]}
            @click=${() => desk.send({ type: 'ready', seat })}
          >
            ${t({ fr: 'A fini de chercher', en: 'Has thought enough' })}
          </button>`
        : null
    }
    ${claim ? html`<p>${t({ fr: 'Annonce :', en: 'Announces:' })} <strong>${announcement(round, claim) ?? t({ fr: 'passe', en: 'pass' })}</strong></p>` : null}
    ${claim && (round.kind === 'numbers' ? stepList(claim.steps) : html`<bdi>${claim.spelling ? null : claim.answer}</bdi>`)}
    ${claim?.verdict && verdictLine(claim.verdict)} ${toPlay ? turnEntry(desk, round, seat) : null}
  </div>`;
}
