import { SEATS, type NumbersView, type Seat } from '@dcdl/protocol';
import { formatSteps } from '@dcdl/solver';
import { html, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { say } from '../names.js';
import { keyButton, wayOut } from '../parts/buttons.js';
import { entry } from '../parts/entry.js';
import { digitPad, operationPad } from '../parts/keypads.js';
import type { RoundContext } from '../parts/round-context.js';
import { tilesAfter, type TileLeft } from '../parts/tiles-left.js';
import { stepsShown, working } from '../parts/working.js';
import type { BoardModule } from './kind.js';

const listed = (tiles: TileLeft[]) => tiles.map(({ value }) => value).join(', ');

function draw(context: RoundContext<NumbersView>): TemplateResult | null {
  if (context.round.target === null) return null;
  const tiles = tilesAfter(context.round.tiles, stepsShown(context));
  return html`<div class="tiles numbers" role="img" aria-label="${say('Plaques', 'Tiles')}: ${listed(tiles)}">
    ${repeat(
      tiles,
      ({ key }) => key,
      ({ value, isResult }) =>
        html`<span class="tile ${isResult ? 'result' : ''}" data-length=${String(value).length}>${value}</span>`,
    )}
  </div>`;
}

function seriesButtons(context: RoundContext): TemplateResult {
  return html`<div class="series">
    ${[1, 2, 3, 4].map((series) => keyButton(context, String(series), series, { type: 'choose-series', series }, say('Série', 'Series')))}
  </div>`;
}

function resultEntry(context: RoundContext, seat: Seat): TemplateResult {
  return html`${entry({
    label: say('Votre résultat', 'Your result'),
    action: say('Annoncer', 'Announce'),
    maxLength: 5,
    pattern: '\\s*0*[1-9]\\d*\\s*',
    hint: say('Un nombre', 'A number'),
    keypad: digitPad,
    submit: (text) => context.send({ type: 'announce', seat, announced: Number(text) }),
  })}
  ${wayOut(context, say('Je passe', 'I pass'), { type: 'announce', seat, announced: null })}`;
}

function operationEntry({ round, send }: RoundContext<NumbersView>, seat: Seat): TemplateResult {
  const tiles = tilesAfter(round.tiles, round.claims[seat]?.steps ?? []);
  const example = tiles
    .slice(0, 2)
    .map(({ value }) => value)
    .join(' + ');
  return entry({
    label: say('Une opération', 'One operation'),
    action: say('Calculer', 'Work out'),
    maxLength: 30,
    pattern: '\\s*\\d+\\s*[+\\-−*xX×\\/:÷]\\s*\\d+\\s*(=\\s*\\d*\\s*)?',
    hint: say(`Ex. ${example}`, `E.g. ${example}`),
    keypad: (typing) => operationPad(tiles, typing),
    submit: (operation) => send({ type: 'demonstrate', seat, operation: operation.replace(/\s*=$/, '') }),
  });
}

export const numbers: BoardModule<NumbersView> = {
  draw,
  target: ({ target }) => target,
  controls: { drawing: seriesButtons, announcing: resultEntry, demonstrating: operationEntry },
  headlines: {
    thinking: () => say('Le compte est bon ?', 'Can you reach the target?'),
    drawing: (who) => say(`${who}, choisissez une série`, `${who}, pick a series`),
    announcing: (who) => say(`${who}, quel est votre résultat ?`, `${who}, what is your result?`),
    demonstrating: (who, result) =>
      say(`${who}, montrez comment faire ${result}`, `${who}, show how to make ${result}`),
  },
  bothAnnounceFirst: false,
  announcement: String,
  report: (who, result) => say(`${who} a fait ${result}.`, `${who} made ${result}.`),
  cheer({ claims, target }) {
    const isExact = SEATS.some((seat) => claims[seat]?.verdict?.accepted && claims[seat].announced === target);
    return isExact ? 'Le compte est bon\u00a0! ' : '';
  },
  narration(context) {
    const { round } = context;
    const steps = stepsShown(context);
    const tiles = listed(tilesAfter(round.tiles, steps));
    if (round.phase === 'thinking')
      return say(`Trouvez ${round.target} avec ${tiles}.`, `Make ${round.target} from ${tiles}.`);
    return steps.length > 0 ? `${formatSteps(steps.slice(-1))}. ${say('Il reste', 'That leaves')} ${tiles}.` : '';
  },
  review: {
    // The lead's exact count, or fault, ends the round.
    hadNoTurn({ claims, lead, target }, seat) {
      const claim = claims[lead];
      return seat !== lead && !!claim && (claim.announced === target || claim.verdict?.accepted === false);
    },
    best: ({ best }) =>
      best &&
      html`<p class="figure">${best.best}</p>
        ${best.distance > 0 ? html`<p class="muted">${say('Le bon compte était impossible', 'The target could not be reached')}</p>` : null}
        ${working(best.steps)}`,
  },
};
