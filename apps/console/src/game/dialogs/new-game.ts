import type { Api } from '@dcdl/client';
import { forSeats, LIMITS, SEATS, type Seat, type StartGame } from '@dcdl/protocol';
import { attempt, t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { until } from 'lit/directives/until.js';
import type { Fields } from '../../fields.js';
import { suggestContestants } from '../../suggest-contestants.js';
import type { Desk } from '../desk/desk.js';
import { askCommand } from './command-form.js';

const USUAL_FORMAT = 'tv';

function contestantFields(api: Api, seat: Seat): TemplateResult {
  const letter = seat.toUpperCase();
  return html`<div class="pair">
    <label class="field"
      >${t({ fr: `Candidat ${letter}`, en: `Contestant ${letter}` })}
      <input
        name="name-${seat}"
        autocapitalize="words"
        dir="auto"
        list="known-${seat}"
        required
        maxlength=${LIMITS.nameLength}
        ?autofocus=${seat === 'a'}
        @input=${(event: Event) => suggestContestants(api, event.target as HTMLInputElement)}
      />
    </label>
    <label class="field"
      >${t({ fr: `Ville de ${letter}`, en: `${letter}’s town` })}<input
        name="town-${seat}"
        autocapitalize="words"
        dir="auto"
        maxlength=${LIMITS.nameLength}
    /></label>
    <datalist id="known-${seat}"></datalist>
  </div>`;
}

function newMatch(typed: Fields): StartGame {
  return {
    type: 'start-game',
    format: typed('format') || USUAL_FORMAT,
    contestants: forSeats((seat) => ({ name: typed(`name-${seat}`), town: typed(`town-${seat}`) || undefined })),
    dictionary: typed('dictionary') || undefined,
    season: typed('season') || undefined,
    firstLead: SEATS.find((seat) => seat === typed('lead')),
    rehearsal: typed('rehearsal') !== '',
  };
}

export function askNewGame(desk: Desk): void {
  const { api } = desk.link;
  const usual = desk.game?.format ?? USUAL_FORMAT;
  const formats = attempt(api.call('GET /api/formats')).then((all) =>
    all?.map(({ id, name }) => html`<option value=${id} ?selected=${id === usual}>${id} · ${name}</option>`),
  );
  const dictionaries = attempt(api.call('GET /api/dictionaries')).then((all) =>
    all?.map(({ name }) => html`<option>${name}</option>`),
  );
  askCommand(desk, {
    title: { fr: 'Nouvelle partie', en: 'New game' },
    submit: { fr: 'Créer la partie', en: 'Start the game' },
    fields: () =>
      html`${SEATS.map((seat) => contestantFields(api, seat))}
        <div class="pair">
          <label class="field"
            >Format<select name="format">
              ${until(formats, html`<option>${usual}</option>`)}
            </select></label
          >
          <label class="field"
            >${t({ fr: 'Dictionnaire', en: 'Dictionary' })}
            <select name="dictionary">
              <option value="">${t({ fr: 'Celui du format', en: 'The format’s own' })}</option>
              ${until(dictionaries)}
            </select>
          </label>
          <label class="field"
            >${t({ fr: 'Saison', en: 'Season' })}<input
              name="season"
              maxlength=${LIMITS.nameLength}
              placeholder=${t({ fr: 'celle en cours', en: 'the current one' })}
          /></label>
          <label class="field"
            >${t({ fr: 'A la main en premier', en: 'Leads first' })}
            <select name="lead">
              <option value="">${t({ fr: 'Selon le format', en: 'As the format says' })}</option>
              ${SEATS.map((seat) => html`<option value=${seat}>${seat.toUpperCase()}</option>`)}
            </select>
          </label>
        </div>
        <label class="check"
          ><input
            type="checkbox"
            name="rehearsal"
          />${t({ fr: 'Répétition, hors statistiques', en: 'A rehearsal, kept out of statistics' })}</label
        >`,
    command: newMatch,
  });
}

/** A new game cannot be undone, so the next one of a match asks first, like any other. */
export function askWhatFollows(desk: Desk): void {
  if (!desk.nextGame) return askNewGame(desk);
  const { number, wins, command } = desk.nextGame;
  askCommand(desk, {
    title: { fr: 'Partie suivante du match', en: 'Next game of the match' },
    submit: { fr: `Créer la partie ${number}`, en: `Start game ${number}` },
    fields: () =>
      html`<p>
        <bdi>${command.contestants.a.name}</bdi> <strong>${wins.a} – ${wins.b}</strong>
        <bdi>${command.contestants.b.name}</bdi>
      </p>`,
    command: () => command,
  });
}
