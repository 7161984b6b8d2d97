import type { ServerClock } from '@dcdl/client';
import { clockFace } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { say } from '../names.js';
import { startGame } from '../session.js';
import { board, stepsShown, working } from './board.js';
import { aside, headline } from './commentary.js';
import { controls } from './controls.js';
import { review } from './review.js';
import { isPractice, type Scene } from './scene.js';

/** A round, from its draw to its review. */
export function stage(scene: Scene, clock: ServerClock): TemplateResult {
  const { round } = scene;
  const isScored = round.phase === 'scored';
  const target = round.kind === 'numbers' ? round.target : null;
  return html`<section
      class="stage"
      data-kind=${round.kind}
      data-phase=${round.phase}
      data-turn=${round.turn ?? ''}
      data-round=${round.number}
    >
      <div class="call">
        <h2 tabindex="-1">${headline(scene)}</h2>
        <p class="muted">${aside(scene)}</p>
      </div>
      <div class="dials">
        ${target === null ? null : html`<p class="goal"><span class="visually-hidden">${say('À trouver', 'Target')}</span> <b>${target}</b></p>`}
        ${round.clock.state === 'running' ? clockFace(round.clock, clock) : null}
      </div>
      ${keyed(round.number, board(scene))}
      <div class="actions">
        ${isScored ? onward(scene) : keyed(`${round.phase} ${round.phase === 'drawing' || round.turn}`, controls(scene))}
      </div>
      ${working(stepsShown(scene))}
    </section>
    ${isScored ? review(scene) : null}`;
}

function onward({ view, round, send }: Scene): TemplateResult {
  const next =
    round.number < view.game.roundCount ? say('Coup suivant', 'Next round') : say('Voir le résultat', 'See the result');
  const go = () => (isPractice(view) ? startGame(view.options) : send({ type: 'advance' }));
  return html`<button type="button" class="primary large" data-focus @click=${go}>
    ${isPractice(view) ? say('Un autre tirage', 'Another draw') : next}
    <kbd aria-hidden="true">${say('Entrée', 'Enter')}</kbd>
  </button>`;
}
