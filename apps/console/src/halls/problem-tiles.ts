import type { Problem } from '@dcdl/protocol';
import { tile, tileRow } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';

/** Whichever of letters, tiles and an expression a problem has. */
export const problemTiles = (problem: Problem): TemplateResult =>
  html`<span class="row problem">
    ${'letters' in problem ? tileRow(problem.letters) : null}
    ${'tiles' in problem ? [tileRow(problem.tiles), tile(problem.target, 'target')] : null}
    ${'expression' in problem ? problem.expression : null}
  </span>`;
