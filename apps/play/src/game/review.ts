import { DIFFICULTY_NAMES, SEATS, type LettersBest, type NumboAccount, type Seat, type Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { counted, say } from '../names.js';
import { working } from './board.js';
import { announcement } from './commentary.js';
import { isPractice, type Scene } from './scene.js';

const WORDS_SHOWN = 8;

/** After a round: what each player did, what was possible, and how Numbo went about it. */
export function review(scene: Scene): TemplateResult {
  const { view } = scene;
  const seats = isPractice(view) ? view.people : SEATS;
  return html`<div class="review">${seats.map((seat) => answer(scene, seat))} ${possible(scene)}</div>
    ${view.numbo && trainOfThought(view.numbo)}`;
}

function answer(scene: Scene, seat: Seat): TemplateResult {
  const { round, name } = scene;
  const claim = round.claims[seat];
  const points = round.points?.[seat];
  const fault = claim?.verdict?.fault;
  const word = round.kind === 'letters' && (claim?.spelling || claim?.answer);
  const hadNoTurn = round.kind === 'numbers' && seat !== round.lead && endedEarly(scene);
  const silence = hadNoTurn ? say('N’a pas eu à jouer', 'Did not get a turn') : say('A passé', 'Passed');
  return html`<section class="card answer" data-seat=${seat}>
    <h3><bdi>${name(seat)}</bdi>${points ? html`<span class="badge">+${points}</span>` : null}</h3>
    ${
      claim?.announced
        ? html`<p class="figure ${fault ? 'refused' : ''}">${word || announcement(scene, seat)}</p>
            ${word ? html`<p class="muted">${announcement(scene, seat)}</p>` : working(claim.steps)}`
        : html`<p class="muted">${silence}</p>`
    }
    ${fault ? html`<p class="bad">${t(fault.message)}</p>` : null}
  </section>`;
}

/** The lead's exact count, or fault, ends a numbers round. */
function endedEarly({ round }: Scene): boolean {
  const claim = round.claims[round.lead];
  return round.kind === 'numbers' && !!claim && (claim.announced === round.target || claim.verdict?.accepted === false);
}

function possible({ round }: Scene): TemplateResult {
  return html`<section class="card possible">
    <h3>${say('Ce qui était possible', 'What was possible')}</h3>
    ${round.kind === 'letters' ? longestWords(round.best) : null}
    ${
      round.kind === 'numbers' && round.best
        ? html`<p class="figure">${round.best.best}</p>
            ${round.best.distance > 0 ? html`<p class="muted">${say('Le bon compte était impossible', 'The target could not be reached')}</p>` : null}
            ${working(round.best.steps)}`
        : null
    }
  </section>`;
}

/** The server keeps the best to itself when only offensive words have that length. */
function longestWords(best: LettersBest | null): TemplateResult {
  if (!best)
    return html`<p class="muted">${say('Le mot le plus long est un gros mot', 'The longest word is a rude one')}</p>`;
  const { length, words } = best;
  if (length === 0) return html`<p class="muted">${say('Aucun mot', 'No word')}</p>`;
  const size = counted(length, 'lettre', 'letter');
  const [first, ...others] = words.slice(0, WORDS_SHOWN);
  return html`<p class="figure" lang="fr">${first}</p>
    <p class="muted">${size}</p>
    <p lang="fr">${others.join(', ')}${words.length > WORDS_SHOWN ? '…' : ''}</p>`;
}

/** An operation is never cut across two lines. */
const line = (thought: Wording) => html`<li>${t(thought).replace(/ ([+−×÷=]) /g, '\u00a0$1\u00a0')}</li>`;

function trainOfThought({ played, difficulty, first, skipped, last }: NumboAccount): TemplateResult {
  const level = t(DIFFICULTY_NAMES[difficulty.level]).toLowerCase();
  return html`<section class="card thoughts">
    <h3>
      ${played ? say('Comment l’ordinateur a cherché', 'How the computer went about it') : say('Comment Numbo a cherché, à la façon d’un humain', 'How Numbo went about it, as a person might')}
      <span class="badge">${say(`Tirage ${level}`, `Draw: ${level}`)}</span>
    </h3>
    <ol>
      ${first.map(line)}
      ${skipped > 0 ? html`<li class="muted">… ${say(`${skipped} idées plus tard`, `${skipped} thoughts later`)} …</li>` : null}
      ${last.map(line)}
    </ol>
  </section>`;
}
