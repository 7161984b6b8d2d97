import { forSeats, LIMITS, ROUND_NAMES, SEATS, type Command, type GameView, type Refusal } from '@dcdl/protocol';
import { confirmAction, t } from '@dcdl/ui';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { timeOfDay } from '../../dates.js';
import { actorName } from '../../role-names.js';
import type { Desk } from '../desk/desk.js';
import { stepName } from '../step-names.js';
import { askCommand } from './command-form.js';

async function changeResult(command: Command, { reason, message }: Refusal): Promise<Command | null> {
  if (reason !== 'changes-result' || !('keepResult' in command)) return null;
  const confirmed = await confirmAction({ fr: 'Changer le résultat', en: 'Change the result' }, message);
  return confirmed ? { ...command, keepResult: false } : null;
}

export function askCorrection(desk: Desk, game: GameView): void {
  const pointsFields = (round: number) => {
    const points = game.rounds[round - 1]?.correctedPoints;
    return html`<p class="muted">
        ${t(points ? { fr: 'Les points que ce coup aurait dû donner :', en: 'The points that it should have given:' } : { fr: 'Les points à ajouter, ou à retirer (−5) :', en: 'The points to add, or to take off (−5):' })}
      </p>
      <div class="pair">
        ${SEATS.map((seat) => html`<label class="field"><bdi class="clipped">${game.contestants[seat].name}</bdi><input name=${seat} type="number" required min=${points ? 0 : -999} max="999" value=${points?.[seat] ?? 0} /></label>`)}
      </div>`;
  };
  askCommand(desk, {
    title: { fr: 'Corriger un score', en: 'Correct a score' },
    submit: { fr: 'Corriger', en: 'Correct' },
    insist: changeResult,
    fields: (typed) =>
      html`<label class="field"
          >${t({ fr: 'Ce qui est à corriger', en: 'What to correct' })}
          <select name="round" autofocus>
            <option value="0">${t({ fr: 'Les totaux', en: 'The totals' })}</option>
            ${game.rounds.map(({ kind }, index) => html`<option value=${index + 1}>${index + 1} · ${t(ROUND_NAMES[kind])}</option>`)}
          </select>
        </label>
        ${keyed(Number(typed('round')), pointsFields(Number(typed('round'))))}
        <label class="field"
          >${t({ fr: 'Motif', en: 'Reason' })}<input name="reason" required maxlength=${LIMITS.reasonLength}
        /></label>`,
    command(typed) {
      const correction = { points: forSeats((seat) => Number(typed(seat))), reason: typed('reason'), keepResult: true };
      const round = Number(typed('round'));
      return round ? { type: 'correct-round', round, ...correction } : { type: 'correct-score', ...correction };
    },
  });
}

export function askUndo(desk: Desk, { backstage, revision }: GameView): void {
  const stepList = (steps: number) =>
    backstage?.history.map(
      ({ event, by, at }, index) =>
        html`<li class=${index < steps ? 'undone' : 'muted'}>
          <span class="numeric">${index + 1}</span><span>${t(stepName(event))}</span
          ><bdi class="clipped">${timeOfDay(at)} · ${actorName(by)}</bdi>
        </li>`,
    );
  askCommand(desk, {
    title: { fr: 'Revenir en arrière', en: 'Go back' },
    submit: { fr: 'Annuler ces étapes', en: 'Undo these steps' },
    fields: (typed) =>
      html`<label class="field"
          >${t({ fr: `Nombre d’étapes à annuler, sur ${backstage?.undoable}`, en: `How many steps to undo, of ${backstage?.undoable}` })}
          <input
            name="steps"
            type="number"
            required
            autofocus
            min="1"
            max=${backstage?.undoable ?? 1}
            value="1"
            @focus=${(event: Event) => (event.target as HTMLInputElement).select()}
          />
        </label>
        <ol class="steps-back" tabindex="0" aria-label=${t({ fr: 'Dernières étapes', en: 'Latest steps' })}>
          ${stepList(Number(typed('steps') || 1))}
        </ol>`,
    command: (typed) =>
      desk.game?.revision === revision
        ? { type: 'undo', steps: Number(typed('steps')) }
        : { fr: 'Cette liste n’est plus à jour : rouvrez-la', en: 'This list is out of date: open it again' },
  });
}

export function askAbandon(desk: Desk): void {
  const id = desk.game?.id;
  void confirmAction(
    { fr: 'Abandonner la partie', en: 'Abandon the game' },
    {
      fr: 'Elle se termine sans résultat, et ne compte pas dans le match.',
      en: 'It ends with no result, and does not count in the match.',
    },
  ).then((confirmed) => confirmed && desk.game?.id === id && desk.send({ type: 'abandon' }));
}
