import type { Step } from '@dcdl/protocol';
import { SIGNS } from '@dcdl/solver';
import { html } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Timeline } from '../engine/template.js';

/** From one line of a calculation to the next. */
export const STEP_SECONDS = 0.6;

/** For each line, the later one that uses its result. */
function spenders(lines: Step[]): (number | undefined)[] {
  const spentBy: (number | undefined)[] = [];
  lines.forEach(({ left, right }, index) => {
    for (const operand of [left, right]) {
      const made = lines.findIndex(({ result }, at) => at < index && result === operand && spentBy[at] === undefined);
      if (made >= 0) spentBy[made] = index;
    }
  });
  return spentBy;
}

export function steps(lines: Step[], seat: string) {
  const spentBy = spenders(lines);
  const written = lines.map(({ left, op, right, result }, index) =>
    keyed(
      `${left}${op}${right}`,
      html`<div class="step" data-line=${index}>
        <span>${left}</span><span class="sign">${SIGNS[op]}</span><span>${right}</span><span class="sign">=</span>
        <span class="result ${spentBy[index] ? 'spent' : ''}" data-part="result" data-seat=${seat}
          >${result}<i class="unspent" data-value=${result} data-spent-by=${spentBy[index] ?? ''}></i
        ></span>
      </div>`,
    ),
  );
  return html`<div class="steps fit ${lines.length < 5 ? 'few' : ''}">${written}</div>`;
}

/** Writes the new lines of one calculation in turn. Each deals a result, and spends the ones that it uses. */
export function writeOut(timeline: Timeline, lines: HTMLElement[], from: number): void {
  lines.forEach((step, index) => {
    const at = from + index * STEP_SECONDS;
    timeline
      .from(step, { opacity: 0, x: -16, duration: 0.3 }, at)
      .from(step.querySelector('.result'), { scale: 0, duration: 0.3, ease: 'back.out(1.6)', data: 'tile' }, at + 0.25);
    const spent = [...(step.parentElement?.querySelectorAll(`[data-spent-by="${step.dataset['line']}"]`) ?? [])];
    if (spent.length > 0) timeline.fromTo(spent, { opacity: 1 }, { opacity: 0, duration: 0.2 }, at + 0.1);
  });
}

/** The operations in a calculation written out as text. */
export function readSteps(text: string): Step[] {
  const operations: Record<string, Step['op']> = { '+': '+', '-': '-', '−': '-', '/': '/', '÷': '/', ':': '/' };
  return [...text.matchAll(/(\d+)\s*([-+−*×x/÷:])\s*(\d+)\s*=\s*(\d+)/gi)].slice(0, 5).map((found) => ({
    left: Number(found[1]),
    op: operations[found[2] ?? ''] ?? '*',
    right: Number(found[3]),
    result: Number(found[4]),
  }));
}
