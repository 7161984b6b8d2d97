import type { Api } from '@dcdl/client';
import type { Contestant, Wording } from '@dcdl/protocol';
import { attempt, t } from '@dcdl/ui';
import { html } from 'lit';
import { showForm } from '../form-dialog.js';

const figureField = (label: Wording, name: string, value: number) =>
  html`<label class="field grow"
    >${t(label)}<input name=${name} type="number" min="0" required value=${value}
  /></label>`;

/** For someone who arrives with a past that the archive does not hold. */
export async function editRun(api: Api, { id, name }: Contestant): Promise<void> {
  const params = { id: id ?? '' };
  const run = await attempt(api.call('GET /api/contestants/:id/run', { params }));
  if (!run) return;
  await showForm(
    { fr: `La série de ${name}`, en: `${name}’s run` },
    html`<div class="row">
        ${figureField({ fr: 'Matchs gagnés de suite', en: 'Matches won in a row' }, 'wins', run.wins)}
        ${figureField({ fr: 'Gains, en euros', en: 'Winnings, in euros' }, 'euros', run.euros)}
      </div>
      <p class="muted">
        ${t({
          fr: 'Ces chiffres remplacent ceux des archives. Les prochaines parties s’y ajouteront.',
          en: 'These figures take the place of the archive’s. The games to come are added to them.',
        })}
      </p>`,
    (field) =>
      api.call('PUT /api/contestants/:id/run', {
        params,
        body: { wins: Number(field('wins')), euros: Number(field('euros')) },
      }),
  );
}
