import type { HallScene } from '@dcdl/protocol';
import { topsFound, topWorth } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { lines, solutionCard } from '../parts/lines.js';

export function topCard(result: NonNullable<HallScene['result']>): TemplateResult {
  const { points, lines: best, value } = result.top;
  return solutionCard(
    topWorth(points),
    html`${lines(best.length > 0 || !result.top.distances ? best : [String(value)])}
      <p class="note" data-tops>${topsFound(result)}</p>`,
  );
}
