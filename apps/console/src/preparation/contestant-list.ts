import type { Contestant } from '@dcdl/protocol';
import { attempt, t, toast } from '@dcdl/ui';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { chooseFile, showForm, textField, valueOf } from './form-dialog.js';
import { LoadingElement } from './loading-element.js';
import { portrait, scaledPhoto } from './photos.js';

@customElement('dcdl-contestant-list')
export class ContestantList extends LoadingElement<Contestant[]> {
  private search = '';

  protected fetch() {
    return this.link.api.get<Contestant[]>(`/api/contestants?${new URLSearchParams({ search: this.search })}`);
  }

  protected draw(contestants: Contestant[]) {
    const label = t({ fr: 'Chercher un nom', en: 'Search by name' });
    return html`<div class="row">
        <input
          type="search"
          maxlength="60"
          aria-label=${label}
          placeholder=${label}
          .value=${this.search}
          @input=${this.find}
        />
        <span class="grow"></span>
        <button class="primary" @click=${() => this.edit()}>
          ${t({ fr: 'Nouveau candidat', en: 'New contestant' })}
        </button>
      </div>
      ${contestants.length === 0 ? html`<p class="card empty">${t({ fr: 'Aucun candidat.', en: 'No contestant.' })}</p>` : nothing}
      <ul class="contestants">
        ${contestants.map((contestant) => this.card(contestant))}
      </ul>`;
  }

  private card(contestant: Contestant) {
    return html`<li class="card">
      ${portrait(contestant)}
      <div class="grow">
        <h2 class="clipped"><bdi>${contestant.name}</bdi></h2>
        <p class="muted clipped"><bdi>${contestant.town}</bdi>&nbsp;</p>
        <div class="row">
          <button class="small" @click=${() => this.edit(contestant)}>${t({ fr: 'Modifier', en: 'Edit' })}</button>
          <button class="small" @click=${() => chooseFile('image/*', (file) => this.setPhoto(contestant, file))}>
            Photo…
          </button>
          <button class="small quiet" ?hidden=${!contestant.photo} @click=${() => this.removePhoto(contestant)}>
            ${t({ fr: 'Retirer la photo', en: 'Remove photo' })}
          </button>
        </div>
      </div>
    </li>`;
  }

  private find(event: Event) {
    this.search = valueOf(event);
    void this.reload();
  }

  private async edit(contestant?: Contestant) {
    const { api } = this.link;
    await showForm(
      contestant
        ? { fr: 'Modifier le candidat', en: 'Edit the contestant' }
        : { fr: 'Nouveau candidat', en: 'New contestant' },
      html`${textField({ fr: 'Nom', en: 'Name' }, 'name', contestant?.name, { required: true })}
      ${textField({ fr: 'Ville', en: 'Town' }, 'town', contestant?.town)}`,
      (field) => {
        const details = { name: field('name'), town: field('town') };
        return contestant
          ? api.put(`/api/contestants/${contestant.id}`, details)
          : api.post('/api/contestants', details);
      },
    );
    await this.reload();
  }

  private async setPhoto({ id }: Contestant, file: File) {
    const photo = await scaledPhoto(file);
    if (photo) await attempt(this.link.api.put(`/api/contestants/${id}/photo`, photo));
    else
      toast(
        {
          fr: 'Ce fichier n’est pas une image JPEG, PNG ou WebP.',
          en: 'This file is not a JPEG, PNG or WebP picture.',
        },
        'bad',
      );
    await this.reload();
  }

  private async removePhoto({ id }: Contestant) {
    await attempt(this.link.api.delete(`/api/contestants/${id}/photo`));
    await this.reload();
  }
}
