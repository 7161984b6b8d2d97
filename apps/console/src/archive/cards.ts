import type { Card } from '@dcdl/protocol';
import { send, t, toast } from '@dcdl/ui';
import { html, nothing } from 'lit';
import type { Context } from './view.js';

/** For the operator: puts a card on air, and takes it off again. */
export function onAirButton({ link: { connection }, operator }: Context, card: Card) {
  if (!operator) return nothing;
  const air = connection.view?.air;
  const up = air?.preview.includes(card.graphic) && sameCard(air.card, card);
  const takeOff = air?.program.includes(card.graphic)
    ? { fr: 'Retirer de l’antenne', en: 'Take off air' }
    : { fr: 'Retirer de la prévisualisation', en: 'Take off preview' };
  const toggle = async () => {
    const taken = await send(connection, up ? { type: 'hide', graphic: card.graphic } : { type: 'show-card', card });
    if (taken && !up && (air?.held || air?.cleared)) {
      toast({ fr: 'En prévisualisation, jusqu’à la prochaine prise', en: 'On preview, until the next take' });
    }
  };
  return html`<button type="button" class="small ${up ? 'danger' : ''}" @click=${toggle}>
    ${t(up ? takeOff : { fr: 'Mettre à l’antenne', en: 'Put on air' })}
  </button>`;
}

/** By what it is about: its figures may have moved on since it went up. */
function sameCard(shown: Card | null, card: Card): boolean {
  const subject = (one: Card) =>
    'names' in one ? `${one.names.a} ${one.names.b}` : 'name' in one ? `${one.name} ${one.town}` : one.title;
  return shown?.graphic === card.graphic && subject(shown) === subject(card);
}
