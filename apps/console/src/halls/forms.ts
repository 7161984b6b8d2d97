import { LIMITS, type HallPlayer, type HallSettings, type HallView, type Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html } from 'lit';
import { commandField, textField } from '../fields.js';
import { showForm } from '../form-dialog.js';
import type { Organiser } from './organiser.js';
import { NAME } from './wording.js';

const EXAMPLES = 'RURETECERZ\n75 2 9 5 4 1 / 721';

export const typeDraw = (organiser: Organiser, { step }: HallView) =>
  showForm(
    { fr: 'Saisir le tirage', en: 'Type the draw' },
    commandField(
      'text',
      { fr: 'Les lettres, ou les plaques puis la cible', en: 'The letters, or the tiles and then the target' },
      { first: true, example: '75 2 9 5 4 1 / 721' },
    ),
    (field) => organiser.request({ type: 'deal', text: field('text') }, step),
  );

export const prepareDraws = (organiser: Organiser, { prepared }: HallView) =>
  showForm(
    { fr: 'Tirages préparés', en: 'Prepared draws' },
    html`<label class="field">
      ${t({ fr: 'Un par ligne, dans l’ordre. Les suivants seront tirés au sort.', en: 'One a line, in order. Any after these are random.' })}
      <textarea
        name="text"
        rows="12"
        spellcheck="false"
        autofocus
        placeholder=${EXAMPLES}
        .value=${prepared.join('\n')}
      ></textarea>
    </label>`,
    (field) => organiser.request({ type: 'prepare', text: field('text') }),
  );

export const renamePlayer = (organiser: Organiser, { number, name }: HallPlayer) =>
  showForm(
    { fr: 'Renommer', en: 'Rename' },
    textField(NAME, 'name', name, { required: true, length: LIMITS.playerNameLength }),
    (field) => organiser.changePlayers({ numbers: [number], name: field('name') }),
  );

type Setting<Value> = {
  [Name in keyof HallSettings]: HallSettings[Name] extends Value ? Name : never;
}[keyof HallSettings];

export function changeSettings(organiser: Organiser, { settings, scene: { mode } }: HallView) {
  const number = (name: Setting<number>, label: Wording, isShown = true) =>
    html`<label class="field" ?hidden=${!isShown}
      >${t(label)}<input name=${name} type="number" min="0" required .value=${String(settings[name])}
    /></label>`;
  const check = (name: Setting<boolean>, label: Wording, isShown = true) =>
    html`<label class="check" ?hidden=${!isShown}
      ><input name=${name} type="checkbox" .checked=${settings[name]} />${t(label)}</label
    >`;
  const follows = mode === 'play-along';
  return showForm(
    { fr: 'Réglages de la salle', en: 'The hall’s settings' },
    html`${textField(NAME, 'name', settings.name, { required: true })}
    ${textField({ fr: 'Saison', en: 'Season' }, 'season', settings.season, { required: true })}
    ${number('draws', { fr: 'Coups en duplicate', en: 'Draws in duplicate' }, !follows)}
    ${number('knockoutDraws', { fr: 'Coups par face-à-face', en: 'Draws in each knock-out game' }, mode === 'tournament')}
    ${number('delaySeconds', { fr: 'Retard du flux, en secondes', en: 'Stream delay, in seconds' }, follows)}
    ${number('mostPlayers', { fr: 'Joueurs au plus', en: 'Most players' })}
    ${textField({ fr: 'Adresse des joueurs, si ce n’est pas celle de ce serveur', en: 'The players’ address, if it is not this server’s' }, 'address', settings.address, { length: 80, hint: 'https://example.org' })}
    ${check('heard', { fr: 'Les joueurs entendent le mot à épeler', en: 'Players can hear the word to spell' }, follows)}
    ${check('counts', { fr: 'Compte pour la saison', en: 'Counts for the season' })}`,
    (field) =>
      organiser.request({
        type: 'set',
        settings: {
          name: field('name'),
          season: field('season'),
          address: field('address'),
          draws: Number(field('draws')),
          knockoutDraws: Number(field('knockoutDraws')),
          delaySeconds: Number(field('delaySeconds')),
          mostPlayers: Number(field('mostPlayers')),
          heard: field('heard') !== '',
          counts: field('counts') !== '',
        },
      }),
  );
}
