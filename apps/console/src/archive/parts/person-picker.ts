import type { FoundPerson, Page, Wording } from '@dcdl/protocol';
import { attempt, t, UiElement } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { Context } from '../view.js';
import { WORDS } from '../wording.js';

interface Picking {
  context: Context;
  label: Wording;
  except?: string;
  pick(person: FoundPerson): void;
}

/** Finds a contestant as their name is typed. Enter takes the first. */
export const personPicker = (picking: Picking) => html`<dcdl-person-picker .picking=${picking}></dcdl-person-picker>`;

@customElement('dcdl-person-picker')
export class PersonPicker extends UiElement {
  @property({ attribute: false }) picking!: Picking;
  @state() private found: FoundPerson[] | undefined;
  private latest: Promise<unknown> | undefined;

  override render(): TemplateResult {
    const choice = (person: FoundPerson) =>
      html`<li>
        <button type="button" class="quiet" @click=${() => this.choose(person)}>
          <bdi>${person.name}</bdi
          ><small>${[person.town, `${t(WORDS.games)} ${person.games}`].filter(Boolean).join(' · ')}</small>
        </button>
      </li>`;
    return html`<form @submit=${this.submit}>
      <label class="field"
        >${t(this.picking.label)}
        <input
          type="search"
          maxlength="60"
          autocomplete="off"
          placeholder=${t({ fr: 'Tapez un nom', en: 'Type a name' })}
          @input=${this.search}
        />
      </label>
      <ul ?hidden=${!this.found}>
        ${this.found?.length ? this.found.map(choice) : html`<li class="muted">${t(WORDS.nothing)}</li>`}
      </ul>
    </form>`;
  }

  private async search(event: Event): Promise<void> {
    const name = (event.target as HTMLInputElement).value.trim();
    const { context, except } = this.picking;
    const request = name ? attempt(context.get<Page<FoundPerson>>('contestants', { name, limit: 8 })) : undefined;
    this.latest = request;
    const page = await request;
    if (this.latest === request) this.found = page?.items.filter(({ id }) => id !== except);
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    await this.latest;
    if (this.found?.[0]) this.choose(this.found[0]);
  }

  private choose(person: FoundPerson): void {
    this.querySelector('form')?.reset();
    this.found = undefined;
    this.picking.pick(person);
  }
}
