import type { Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';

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
