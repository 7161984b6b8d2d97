import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { keyCap } from '../shortcuts/key-cap.js';
import { SHORTCUTS } from '../shortcuts/shortcuts.js';
import type { Desk } from './desk/desk.js';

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
