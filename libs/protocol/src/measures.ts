import type { Statistics } from './archive-answers.js';
import type { Leaderboard } from './archive-queries.js';
import type { Language, Wording } from './basics.js';

export const LOCALES = { fr: 'fr-FR', en: 'en-GB' };

export const figureIn = (value: number | null, spoken: Language, options: Intl.NumberFormatOptions = {}): string =>
  value === null ? '–' : value.toLocaleString(LOCALES[spoken], { maximumFractionDigits: 1, ...options });

export const eurosIn = (value: number, spoken: Language): string =>
  figureIn(value, spoken, { style: 'currency', currency: 'EUR', maximumFractionDigits: 0 });

const percent = (rate: number | null, spoken: Language) =>
  figureIn(rate, spoken, { style: 'percent', maximumFractionDigits: 0 });

export const LEADERBOARDS: Record<Leaderboard, Wording> = {
  scores: { fr: 'Meilleurs scores', en: 'Highest scores' },
  margins: { fr: 'Plus grands écarts', en: 'Widest margins' },
  streaks: { fr: 'Plus longues séries', en: 'Longest streaks' },
  wins: { fr: 'Le plus de victoires', en: 'Most wins' },
  winnings: { fr: 'Plus gros gains', en: 'Largest winnings' },
};

export const leaderboardValue = (leaderboard: Leaderboard, value: number, spoken: Language) =>
  leaderboard === 'winnings' ? eurosIn(value, spoken) : String(value);

interface Measure {
  label: Wording;
  text(statistics: Statistics, spoken: Language): string;
}

const races = ({ right, wrong, played }: Statistics['duels']) => `${right} / ${wrong} / ${played}`;

/** Pages show these in their own language, and graphics in French. */
export const MEASURES = {
  wins: { label: { fr: 'Parties gagnées', en: 'Games won' }, text: (s) => `${s.wins} / ${s.games}` },
  matches: { label: { fr: 'Matchs gagnés', en: 'Matches won' }, text: (s) => `${s.matchWins} / ${s.matches}` },
  streak: { label: { fr: 'Série en cours', en: 'Current streak' }, text: (s) => String(s.streak) },
  longestStreak: { label: { fr: 'Plus longue série', en: 'Longest streak' }, text: (s) => String(s.longestStreak) },
  winnings: { label: { fr: 'Gains', en: 'Winnings' }, text: (s, spoken) => eurosIn(s.euros, spoken) },
  bestScore: {
    label: { fr: 'Meilleur score', en: 'Best score' },
    text: (s, spoken) => figureIn(s.bestScore, spoken),
  },
  meanScore: { label: { fr: 'Score moyen', en: 'Mean score' }, text: (s, spoken) => figureIn(s.meanScore, spoken) },
  exactRate: { label: { fr: 'Bons comptes', en: 'Exact counts' }, text: (s, spoken) => percent(s.exactRate, spoken) },
  words: {
    label: { fr: 'Mot moyen / possible', en: 'Mean word / best' },
    text: (s, spoken) => `${figureIn(s.meanWordLength, spoken)} / ${figureIn(s.meanBestLength, spoken)}`,
  },
  share: {
    label: { fr: 'Part des points possibles', en: 'Share of possible points' },
    text: (s, spoken) => percent(s.pointsShare, spoken),
  },
  duels: {
    label: { fr: 'Duels justes / faux / joués', en: 'Duels right / wrong / played' },
    text: (s) => races(s.duels),
  },
  sprints: {
    label: { fr: 'Sprints justes / faux / joués', en: 'Sprints right / wrong / played' },
    text: (s) => races(s.sprints),
  },
} satisfies Record<string, Measure>;
