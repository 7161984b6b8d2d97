import type { FoundPerson, Wording } from '@dcdl/protocol';
import { attempt, LinkedElement, t } from '@dcdl/ui';
import { Task } from '@lit/task';
import { html, type TemplateResult } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { valueOf } from '../../fields.js';
import { WORDS } from '../wording.js';

interface Picking {
  label: Wording;
  except?: string;
  pick(person: FoundPerson): void;
}

/** Finds a contestant as their name is typed. Enter takes the first. */
export const personPicker = (picking: Picking) => html`<dcdl-person-picker .picking=${picking}></dcdl-person-picker>`;

@customElement('dcdl-person-picker')
export class PersonPicker extends LinkedElement {
  @property({ attribute: false }) picking!: Picking;
  @state() private name = '';

  private readonly search = new Task(this, {
    args: () => [this.name],
    task: async ([name]) => {
      if (!name) return undefined;
      const page = await attempt(this.link.api.call('GET /api/archive/contestants', { query: { name, limit: 8 } }));
      return page?.items.filter(({ id }) => id !== this.picking.except);
    },
  });

  override render(): TemplateResult {
    const found = this.search.value;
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
          @input=${(event: Event) => (this.name = valueOf(event).trim())}
        />
      </label>
      <ul ?hidden=${!found}>
        ${found?.length ? found.map(choice) : html`<li class="muted">${t(WORDS.nothing)}</li>`}
      </ul>
    </form>`;
  }

  private async submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [first] = (await this.search.taskComplete) ?? [];
    if (first) this.choose(first);
  }

  private choose(person: FoundPerson): void {
    this.querySelector('form')?.reset();
    this.name = '';
    this.picking.pick(person);
  }
}
