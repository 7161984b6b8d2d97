import type { Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import type { Desk } from './desk/desk.js';
import { SHORTCUTS } from './desk/shortcuts.js';

const KEY_NAMES: Record<string, Wording> = {
  Space: { fr: 'Espace', en: 'Space' },
  Enter: { fr: 'Entrée', en: 'Enter' },
  Escape: { fr: 'Échap', en: 'Esc' },
  Shift: { fr: '⇧', en: '⇧' },
  ArrowDown: { fr: '↓', en: '↓' },
  ArrowLeft: { fr: '←', en: '←' },
  ArrowRight: { fr: '→', en: '→' },
};

export function keyCap(chord: string): TemplateResult {
  const names = chord.split('+').map((key) => t(KEY_NAMES[key] ?? { fr: key, en: key }));
  return html`<kbd>${names.join(' ')}</kbd>`;
}

interface Look {
  label?: string | TemplateResult;
  classes?: string;
  pressed?: boolean;
  /** Stays in its place, disabled, while the action is not on offer. */
  always?: boolean;
}

/** The button of an action that is on offer, with its key. */
export function actionButton(desk: Desk, name: keyof typeof SHORTCUTS, look: Look = {}): TemplateResult | null {
  const offered = name in desk.offers;
  if (!offered && !look.always) return null;
  return html`<button
    type="button"
    class=${look.classes ?? 'small'}
    data-action=${name}
    .ariaPressed=${look.pressed?.toString() ?? null}
    ?disabled=${!offered}
    @click=${() => desk.act(name)}
  >
    ${look.label ?? t(SHORTCUTS[name])} ${keyCap(SHORTCUTS[name].key)}
  </button>`;
}
