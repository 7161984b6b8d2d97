import { html, type TemplateResult } from 'lit';
import { language, setLanguage, t } from './language.js';

const LANGUAGES = [
  { code: 'fr', name: 'Français' },
  { code: 'en', name: 'English' },
] as const;

export function languageSwitch(): TemplateResult {
  return html`<div class="segmented" role="group" aria-label=${t({ fr: 'Langue', en: 'Language' })}>
    ${LANGUAGES.map(
      ({ code, name }) =>
        html`<button
          type="button"
          lang=${code}
          title=${name}
          aria-pressed=${language() === code}
          @click=${() => setLanguage(code)}
        >
          ${code.toUpperCase()}
        </button>`,
    )}
  </div>`;
}
