import type { Api } from '@dcdl/client';
import type { Contestant } from '@dcdl/protocol';
import { html, render } from 'lit';

/** Fills the field's `datalist` with the known contestants whose names hold its text. */
export async function suggestContestants(api: Api, field: HTMLInputElement): Promise<void> {
  const search = field.value.trim();
  // Suggestions are a convenience: without them the name is simply typed in full.
  const known = await api.get<Contestant[]>(`/api/contestants?${new URLSearchParams({ search })}`).catch(() => []);
  if (field.list && field.value.trim() === search)
    render(
      known.map(({ name, town }) => html`<option value=${name}>${town}</option>`),
      field.list,
    );
}
