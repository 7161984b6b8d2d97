import type { Wording } from '@dcdl/protocol';
import { showDialog, t } from '@dcdl/ui';
import { html } from 'lit';
import { buzzerKey } from '../../buzzers/bindings.js';
import { keyCap } from '../../shortcuts/key-cap.js';
import { SHORTCUT_GROUPS, SHORTCUTS, type Shortcut } from '../../shortcuts/shortcuts.js';

/** Keys that are not actions of the desk. */
function otherKeys(): Shortcut[] {
  return [
    { key: 'Shift+Space', group: 'show', fr: 'Plusieurs actions d’affilée', en: 'Several next actions in a row' },
    { key: '2…8', group: 'draw', fr: 'Tirer avec tant de voyelles', en: 'Draw with that many vowels' },
    { key: '1…4', group: 'draw', fr: 'Série, en format maison', en: 'Series, in a home format' },
    { key: 'Enter', group: 'claims', fr: 'En saisie : valider', en: 'While typing: enter it' },
    { key: 'Escape', group: 'claims', fr: 'En saisie : rendre les raccourcis', en: 'While typing: back to shortcuts' },
    { key: buzzerKey('a'), group: 'race', fr: 'Buzzer de A', en: 'A’s buzzer' },
    { key: buzzerKey('b'), group: 'race', fr: 'Buzzer de B', en: 'B’s buzzer' },
  ];
}

export function showShortcuts(): void {
  const all: Shortcut[] = [...Object.values(SHORTCUTS), ...otherKeys()];
  const group = ([name, title]: [string, Wording]) =>
    html`<section>
      <h3 class="eyebrow">${t(title)}</h3>
      <dl>
        ${all
          .filter((shortcut) => shortcut.group === name)
          .map(
            (shortcut) =>
              html`<dt>${keyCap(shortcut.key)}</dt>
                <dd>${t(shortcut)}</dd>`,
          )}
      </dl>
    </section>`;
  void showDialog(
    { fr: 'Les touches', en: 'The keys' },
    () => html`<div class="shortcut-list">${Object.entries(SHORTCUT_GROUPS).map(group)}</div>`,
  );
}
