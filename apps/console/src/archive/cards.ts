import { forSeats, type Leaderboard, type Card, type HeadToHead, type Profile, type Standing } from '@dcdl/protocol';
import { send, t, toast } from '@dcdl/ui';
import { html, nothing } from 'lit';
import type { Context } from './view.js';
import { LEADERBOARDS, leaderboardValue, MEASURES, WORDS } from './wording.js';

// What goes on air is in French, whatever the console's language.

const { wins, longestStreak, bestScore, meanScore, exactRate, winnings } = MEASURES;

const LINE_LENGTH = 120;

const seasonName = (season: string) => (/^saison/i.test(season) ? season : `${WORDS.season.fr} ${season}`);

/** `season` is the one that the figures are for, if they are not the whole career's. */
export function contestantCard({ name, town, photo, statistics }: Profile, season?: string): Card {
  const rows = [wins, longestStreak, bestScore, meanScore, exactRate, winnings].map(({ label, text }) => ({
    label: label.fr,
    value: text(statistics, 'fr'),
  }));
  const line = [season && seasonName(season), town].filter(Boolean).join(' · ').slice(0, LINE_LENGTH);
  return { graphic: 'contestant-card', name, town: line, photo, rows };
}

export function headToHeadCard({ contestants, meetings, careers }: HeadToHead): Card {
  const met = {
    label: `Victoires en ${WORDS.headToHead.fr.toLowerCase()}`,
    ...forSeats((seat) => String(meetings[seat].wins)),
  };
  const rows = [wins, bestScore, meanScore, exactRate, winnings].map(({ label, text }) => ({
    label: label.fr,
    ...forSeats((seat) => text(careers[seat], 'fr')),
  }));
  const names = forSeats((seat) => contestants[seat].name);
  return { graphic: 'head-to-head', names, rows: meetings.a.games > 0 ? [met, ...rows] : rows };
}

export function leaderboardCard(leaderboard: Leaderboard, season: string | undefined, standings: Standing[]): Card {
  return {
    graphic: 'leaderboard',
    title: season ? `${LEADERBOARDS[leaderboard].fr} · ${season}` : LEADERBOARDS[leaderboard].fr,
    rows: standings
      .slice(0, 8)
      .map(({ contestant, value }) => ({ name: contestant.name, value: leaderboardValue(leaderboard, value, 'fr') })),
  };
}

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
