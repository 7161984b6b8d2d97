import type { Card } from './air.js';
import type { HeadToHead, Profile, Standing } from './archive-answers.js';
import type { Leaderboard } from './archive-queries.js';
import { LEADERBOARDS, leaderboardValue, MEASURES } from './measures.js';
import { forSeats } from './seats.js';

// What goes on air is in French, whatever the console's language.

const LINE_LENGTH = 120;

const seasonName = (season: string) => (/^saison/i.test(season) ? season : `Saison ${season}`);

/** `season` is the one that the figures are for, if they are not the whole career's. */
export function contestantCard({ name, town, photo, statistics }: Profile, season?: string): Card {
  const { wins, longestStreak, bestScore, meanScore, exactRate, winnings } = MEASURES;
  const rows = [wins, longestStreak, bestScore, meanScore, exactRate, winnings].map(({ label, text }) => ({
    label: label.fr,
    value: text(statistics, 'fr'),
  }));
  const line = [season && seasonName(season), town].filter(Boolean).join(' · ').slice(0, LINE_LENGTH);
  return { graphic: 'contestant-card', name, town: line, photo, rows };
}

export function headToHeadCard({ contestants, meetings, careers }: HeadToHead): Card {
  const { wins, bestScore, meanScore, exactRate, winnings } = MEASURES;
  const met = {
    label: 'Victoires en face-à-face',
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
