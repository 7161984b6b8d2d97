// The script of every CasparCG template: the four globals that its HTML producer calls.
import { createCompositor, play } from '@dcdl/graphics';
import { stepCount } from '../fields/templates.js';
import { newCue, pictureOf, stepped, updated, type Cue } from '../playout/cue.js';
import type { ExportSettings } from '../playout/export-settings.js';
import { pageSettings } from '../settings.js';
import { readTemplateData } from './template-data.js';

const { graphic, theme, layout } = pageSettings<ExportSettings>();
const compositor = document.body.appendChild(createCompositor());
const now = () => performance.now();
const wake = play(compositor, now);
const ready = compositor.configure({ theme, layout, only: graphic });
let cue = newCue(graphic);

/** Calls may come before the fonts are ready. They wait for them, in order. */
function change(next: (at: number) => Cue): void {
  void ready.then(() => {
    const at = now();
    cue = next(at);
    compositor.show(pictureOf(cue, at), { animate: true });
    wake();
  });
}

function withData(data: unknown, at: number): Cue {
  try {
    return updated(cue, readTemplateData(data), at);
  } catch (error) {
    return refused((error as Error).message);
  }
}

/** The cause goes to CasparCG's log. What is on air stays, and the examples must not take the place of real data. */
function refused(cause: string): Cue {
  console.error(`DCDL ${graphic}: ${cause}`);
  return cue.step === null ? { ...cue, fields: cue.fields ?? {} } : cue;
}

// CasparCG pastes the data into a script. When that does not parse, `update` is never called, but `play` still is.
// Chromium hides the cause of an error in a script that its host ran.
addEventListener('error', ({ error, message }) => {
  if (message !== 'Script error.' && !(error instanceof SyntaxError)) return;
  change(() => refused('a call failed. Send XML on one line, with &#10; for a line break and &#92; for a backslash'));
});

Object.assign(window, {
  update: (data: unknown) => change((at) => withData(data, at)),
  play: () => change((at) => stepped(cue, cue.step ?? 0, at)),
  next: () =>
    change((at) => (cue.step === null ? cue : stepped(cue, Math.min(cue.step + 1, stepCount(graphic) - 1), at))),
  stop: () => change((at) => stepped(cue, null, at)),
});
