import type { Claim, LettersView, NumbersView, Seat } from '@dcdl/protocol';
import { foldWord } from '@dcdl/solver';
import { calculationBuilder, t, wordBuilder, type BuiltClaim } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { countFrom } from '../count-from.js';
import { readClaimText } from '../desk/claim-text.js';
import type { Desk } from '../desk/desk.js';
import { leaveField } from '../desk/keyboard.js';
import type { BoardView } from '../desk/rounds.js';
import { enterButton } from './parts.js';

/** The text that each seat's number tiles last wrote: the tiles follow any other text, and lead this one. */
const clicked: Partial<Record<Seat, string>> = {};

const lineOf = (announced: number | string | null | undefined, answer: string) => `${announced ?? ''} ${answer}`.trim();

function numberTiles(desk: Desk, round: NumbersView, seat: Seat, text: string, claim: Claim | null): TemplateResult {
  const onChange = (built: BuiltClaim) => {
    clicked[seat] = lineOf(readClaimText(text, round).announced, built.text);
    desk.drafts.set(seat, clicked[seat]);
  };
  return calculationBuilder(round.tiles, {
    onChange,
    steps: text && text === clicked[seat] ? undefined : (claim?.steps ?? []),
  });
}

function letterTiles(desk: Desk, round: LettersView, seat: Seat, text: string): TemplateResult {
  const { announced, answer } = readClaimText(text, round);
  const onChange = (built: BuiltClaim) => desk.drafts.set(seat, lineOf(announced, built.text));
  return wordBuilder(round.letters, { word: foldWord(answer), onChange });
}

/** A word that the tiles cannot spell still has its announced length, which the opponent may score. */
function lengthChoice(desk: Desk, round: LettersView, seat: Seat, text: string): TemplateResult {
  const { announced, answer } = readClaimText(text, round);
  const choose = ({ target }: Event) => {
    desk.drafts.set(seat, lineOf((target as HTMLSelectElement).value, answer));
    leaveField();
  };
  return html`<select aria-label=${t({ fr: 'Longueur annoncée', en: 'Length announced' })} @change=${choose}>
    <option value="" .selected=${live(!announced)}>${t({ fr: 'Annonce…', en: 'Length…' })}</option>
    ${countFrom(2, round.letters.length).map((length) => html`<option .selected=${live(length === announced)}>${length}</option>`)}
  </select>`;
}

/** Builds a seat's claim, and enters it, with a mouse or a finger. */
export function claimTiles(
  desk: Desk,
  round: BoardView,
  seat: Seat,
  text: string,
  claim: Claim | null,
): TemplateResult {
  return html`<div class="claim-tiles">
    ${round.kind === 'letters' ? letterTiles(desk, round, seat, text) : numberTiles(desk, round, seat, text, claim)}
    <div class="finish">
      ${round.kind === 'letters' ? lengthChoice(desk, round, seat, text) : null}
      ${enterButton(desk.drafts.get(seat) !== undefined, () => desk.enterClaim(seat))}
    </div>
  </div>`;
}
