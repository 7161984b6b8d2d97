import type { HomeCommand, Seat } from '@dcdl/protocol';
import { html, type TemplateResult } from 'lit';
import { say } from '../names.js';
import { entry } from './entry.js';
import { digitPad, letterPad, operationPad } from './keypads.js';
import { personToPlay, type Scene } from './scene.js';
import { tableAfter } from './table.js';

/** One key for each hand, at the same place on French and English keyboards. */
const READY_KEYS = { a: 'F', b: 'J' };

/** The buttons and fields of whoever must act. A button's `aria-keyshortcuts` is also what its key presses. */
export function controls(scene: Scene): TemplateResult | null {
  const { round } = scene;
  if (round.phase === 'thinking') return readyButtons(scene);
  const seat = personToPlay(scene);
  if (!seat) return null;
  if (round.phase === 'drawing') return round.kind === 'letters' ? letterButtons(scene) : seriesButtons(scene);
  if (round.phase === 'announcing')
    return round.kind === 'letters' ? lengthButtons(scene, seat) : resultEntry(scene, seat);
  if (round.phase !== 'demonstrating') return null;
  return html`${round.kind === 'letters' ? wordEntry(scene, seat, round.letters) : operationEntry(scene, seat, round.tiles)}
  ${wayOut(scene, say('J’abandonne', 'I give up'), { type: 'give-up', seat })}`;
}

function keyButton(
  { send }: Scene,
  key: string,
  content: unknown,
  command: HomeCommand,
  label?: string,
): TemplateResult {
  const repeats = command.type === 'ask-letter';
  return html`<button type="button" aria-keyshortcuts=${key} ?data-repeats=${repeats} @click=${() => send(command)}>
    ${label ? html`<span class="visually-hidden">${label}</span>` : null}${content}
  </button>`;
}

function wayOut({ send }: Scene, label: string, command: HomeCommand): TemplateResult {
  return html`<button type="button" class="quiet" @click=${() => send(command)}>${label}</button>`;
}

function seriesButtons(scene: Scene): TemplateResult {
  return html`<div class="series">
    ${[1, 2, 3, 4].map((series) => keyButton(scene, String(series), series, { type: 'choose-series', series }, say('Série', 'Series')))}
  </div>`;
}

function letterButtons(scene: Scene): TemplateResult {
  return html`<div class="pair">
    ${keyButton(scene, 'C', html`${say('Consonne', 'Consonant')} <kbd aria-hidden="true">C</kbd>`, { type: 'ask-letter', letter: 'consonant' })}
    ${keyButton(scene, 'V', html`${say('Voyelle', 'Vowel')} <kbd aria-hidden="true">V</kbd>`, { type: 'ask-letter', letter: 'vowel' })}
  </div>`;
}

function readyButtons({ view, round, name, send }: Scene): TemplateResult {
  const isAlone = view.people.length === 1;
  return html`<div class="pair">
    ${view.people.map(
      (seat) =>
        html`<button
          type="button"
          data-seat=${seat}
          ?data-focus=${isAlone}
          aria-keyshortcuts=${READY_KEYS[seat]}
          aria-pressed=${round.locked[seat]}
          @click=${() => round.locked[seat] || send({ type: 'ready', seat })}
        >
          ${isAlone ? say('J’ai trouvé', 'I am ready') : say(`${name(seat)} a trouvé`, `${name(seat)} is ready`)}
          <kbd aria-hidden="true">${READY_KEYS[seat]}</kbd>
        </button>`,
    )}
  </div>`;
}

function lengthButtons(scene: Scene, seat: Seat): TemplateResult {
  const lengths = Array.from({ length: scene.view.game.rules.letters.count + 1 }, (_, length) => length);
  return html`<div class="digits" role="group" aria-label=${say('Longueur de votre mot', 'The length of your word')}>
    ${lengths.map((announced) => keyButton(scene, String(announced), announced, { type: 'announce', seat, announced }))}
  </div>`;
}

function resultEntry(scene: Scene, seat: Seat): TemplateResult {
  return html`${entry({
    label: say('Votre résultat', 'Your result'),
    action: say('Annoncer', 'Announce'),
    maxLength: 5,
    pattern: '\\s*0*[1-9]\\d*\\s*',
    hint: say('Un nombre', 'A number'),
    keypad: digitPad,
    submit: (text) => scene.send({ type: 'announce', seat, announced: Number(text) }),
  })}
  ${wayOut(scene, say('Je passe', 'I pass'), { type: 'announce', seat, announced: null })}`;
}

function wordEntry({ send }: Scene, seat: Seat, letters: string): TemplateResult {
  return entry({
    label: say('Votre mot', 'Your word'),
    action: say('Valider', 'Play'),
    maxLength: 20,
    pattern: '.*\\S.*',
    hint: say('Votre mot', 'Your word'),
    keypad: (typing) => letterPad(letters, typing),
    submit: (answer) => send({ type: 'claim', seat, answer }),
  });
}

function operationEntry({ round, send }: Scene, seat: Seat, tiles: number[]): TemplateResult {
  const table = tableAfter(tiles, round.claims[seat]?.steps ?? []);
  const example = table
    .slice(0, 2)
    .map(({ value }) => value)
    .join(' + ');
  return entry({
    label: say('Une opération', 'One operation'),
    action: say('Calculer', 'Work out'),
    maxLength: 30,
    pattern: '\\s*\\d+\\s*[+\\-−*xX×\\/:÷]\\s*\\d+\\s*(=\\s*\\d*\\s*)?',
    hint: say(`Ex. ${example}`, `E.g. ${example}`),
    keypad: (typing) => operationPad(table, typing),
    submit: (operation) => send({ type: 'demonstrate', seat, operation: operation.replace(/\s*=$/, '') }),
  });
}
