import { otherSeat, type Claim, type GameView, type Seat } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { t, tileRow } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { actionButton, keyCap } from '../action-button.js';
import { writeClaimText } from '../desk/claim-text.js';
import type { Desk } from '../desk/desk.js';
import { leaveField } from '../desk/keyboard.js';
import { openBoard, type BoardView } from '../desk/rounds.js';
import { distanceText, letterCount, stepList } from './best.js';
import { claimTiles } from './claim-tiles.js';
import { entryField, pointsBadge, seatName, verdictLine } from './parts.js';

const PLACEHOLDERS = {
  letters: { fr: 'mot, ou longueur puis mot', en: 'word, or length then word' },
  numbers: { fr: 'calcul, ou résultat puis calcul', en: 'calculation, or result then calculation' },
};

export function announcement(round: BoardView, { announced, spelling }: Claim): string | null {
  if (announced === null) return null;
  if (round.kind === 'letters') return [spelling, letterCount(announced)].filter(Boolean).join(', ');
  return `${announced}, ${distanceText(Math.abs(announced - (round.target ?? 0)))}`;
}

export function cardHeader(game: GameView, round: BoardView, seat: Seat, points: number | undefined): TemplateResult {
  return html`<header>
    <h3 class="clipped">${seatName(game, seat)}</h3>
    ${round.lead === seat ? html`<span class="badge">${t({ fr: 'a la main', en: 'leads' })}</span>` : null}
    <span class="grow"></span>
    ${pointsBadge(seat, points, round.phase === 'scored')}
  </header>`;
}

function prospectLine(desk: Desk, round: BoardView, seat: Seat): TemplateResult | null {
  const prospect = desk.drafts.get(seat) ? desk.drafts.judgement?.prospects[seat] : null;
  if (!prospect || round.kind !== 'numbers' || prospect.remaining.includes(round.target ?? 0)) return null;
  const { reachable, rest } = prospect;
  const outlook = reachable
    ? { fr: `${round.target} reste possible`, en: `${round.target} can still be reached` }
    : {
        fr: `${round.target} est hors d’atteinte : ${rest.best} au mieux`,
        en: `${round.target} is out of reach: ${rest.best} at best`,
      };
  return html`<p class="prospect clipped" data-reachable=${reachable}>
    <span class=${reachable ? 'good' : 'warn'}>${t(outlook)}</span> ${stepList(rest.steps)}
  </p>`;
}

/** A podium or another operator has entered a claim, and this operator's text differs from it. */
function conflictLine(desk: Desk, seat: Seat, recorded: string): TemplateResult {
  return html`<p class="conflict">
    <span class="grow clipped" title=${recorded}
      ><span class="warn">${t({ fr: 'Déjà noté :', en: 'Recorded:' })}</span> <bdi>${recorded}</bdi></span
    >
    <button type="button" class="small" @click=${() => desk.drafts.discard(seat)}>
      ${t({ fr: 'Garder', en: 'Keep it' })}
    </button>
  </p>`;
}

/** A long calculation does not fit in its field. */
function spelledOut(round: BoardView, { answer, steps }: Claim): TemplateResult {
  return round.kind === 'letters' ? tileRow(foldWord(answer).slice(0, round.letters.length)) : stepList(steps);
}

export function claimCard(desk: Desk, game: GameView, round: BoardView, seat: Seat): TemplateResult {
  const { drafts } = desk;
  const open = openBoard(game) !== null;
  const draft = drafts.get(seat);
  const recorded = writeClaimText(round.claims[seat], round);
  const claim = draft === undefined ? round.claims[seat] : (drafts.judgement?.claims[seat] ?? null);
  const points = open || round.phase === 'scored' ? (drafts.judgement?.points ?? round.points)?.[seat] : undefined;
  // Enter always does the same, whatever has arrived meanwhile: from the lead to the other seat, then back to shortcuts.
  const onEnter = () => {
    desk.enterClaim(seat);
    if (seat === round.lead) desk.focus(otherSeat(seat));
    else leaveField();
  };
  const nothingYet = round.phase === 'scored' ? { fr: 'Passe', en: 'Pass' } : { fr: 'Pas de réponse', en: 'No claim' };
  const label = { fr: `Réponse de ${seat.toUpperCase()}`, en: `${seat.toUpperCase()}’s claim` };
  const overrule = claim?.verdict?.accepted ? { fr: 'Refuser', en: 'Reject' } : { fr: 'Accepter', en: 'Accept' };
  return html`<div class="claim ${round.kind} ${open ? 'open' : ''}" data-seat=${seat}>
    ${cardHeader(game, round, seat, points)}
    <div class="keyed-field">
      ${entryField(desk, { field: seat, label, placeholder: PLACEHOLDERS[round.kind], recorded, disabled: !open, onEnter })}
      ${open ? keyCap(draft === undefined ? seat.toUpperCase() : 'Enter') : null}
    </div>
    ${open ? claimTiles(desk, round, seat, draft ?? recorded, claim) : null}
    <div class="judgement" aria-live="polite">
      ${claim?.verdict ? verdictLine(claim.verdict, announcement(round, claim)) : html`<p class="verdict muted">${draft?.trim() ? '…' : t(nothingYet)}</p>`}
      ${actionButton(desk, `overrule-${seat}`, { label: t(overrule) })}
    </div>
    ${claim && !(open && round.kind === 'letters') ? spelledOut(round, claim) : null} ${prospectLine(desk, round, seat)}
    ${draft !== undefined && recorded && draft !== recorded ? conflictLine(desk, seat, recorded) : null}
  </div>`;
}
