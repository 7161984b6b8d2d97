import type { Connection } from '@dcdl/client';
import { LIMITS, type LettersView } from '@dcdl/protocol';
import { html, type TemplateResult } from 'lit';
import { t } from '../language.js';
import { send } from '../toasts.js';

/** A best word as a switch. Past the limit, the one that was picked first makes room. */
export function pickButton(connection: Connection, { picked }: LettersView, word: string): TemplateResult {
  const words = picked?.words ?? [];
  const isPicked = words.includes(word);
  const after = isPicked ? words.filter((other) => other !== word) : [...words, word].slice(-LIMITS.pickedWords);
  return html`<button
    type="button"
    class="small"
    data-pick=${word}
    aria-pressed=${isPicked}
    title=${t({ fr: 'Choisir ce mot pour l’antenne', en: 'Pick this word for the air' })}
    @click=${() => send(connection, { type: 'pick-best', words: after })}
  >
    ${word}
  </button>`;
}
