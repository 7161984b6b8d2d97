import type { HomeCommand } from '@dcdl/protocol';
import { html, type TemplateResult } from 'lit';
import type { RoundContext } from './round-context.js';

export function keyButton(
  { send }: RoundContext,
  key: string,
  content: unknown,
  command: HomeCommand,
  label?: string,
): TemplateResult {
  const repeats = command.type === 'ask-letter';
  return html`<button type="button" aria-keyshortcuts=${key} ?data-repeats=${repeats} @click=${() => send(command)}>
    ${label ? html`<span class="visually-hidden">${label}</span>` : null}${content}
  </button>`;
}

export function wayOut({ send }: RoundContext, label: string, command: HomeCommand): TemplateResult {
  return html`<button type="button" class="quiet" @click=${() => send(command)}>${label}</button>`;
}
