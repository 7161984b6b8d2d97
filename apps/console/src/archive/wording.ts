import type { GameSummary, Language, Leaderboard, Origin, RoundOutcome, Statistics, Wording } from '@dcdl/protocol';
import { language } from '@dcdl/ui';
import { LOCALES } from '../dates.js';

export function figure(value: number | null, options: Intl.NumberFormatOptions = {}, spoken = language()): string {
  return value === null ? '–' : value.toLocaleString(LOCALES[spoken], { maximumFractionDigits: 1, ...options });
}

export const euros = (value: number, spoken?: Language) =>
  figure(value, { style: 'currency', currency: 'EUR', maximumFractionDigits: 0 }, spoken);

const percent = (rate: number | null, spoken: Language) =>
  figure(rate, { style: 'percent', maximumFractionDigits: 0 }, spoken);

export const WORDS = {
  date: { fr: 'Date', en: 'Date' },
  season: { fr: 'Saison', en: 'Season' },
  allSeasons: { fr: 'Toutes les saisons', en: 'All seasons' },
  format: { fr: 'Formule', en: 'Format' },
  game: { fr: 'Partie', en: 'Game' },
  games: { fr: 'Parties', en: 'Games' },
  round: { fr: 'Coup', en: 'Round' },
  draw: { fr: 'Tirage', en: 'Draw' },
  contestant: { fr: 'Candidat', en: 'Contestant' },
  score: { fr: 'Score', en: 'Score' },
  wins: { fr: 'Victoires', en: 'Wins' },
  winnings: { fr: 'Gains', en: 'Winnings' },
  longestStreak: { fr: 'Plus longue série', en: 'Longest streak' },
  computer: { fr: 'Solution de l’ordinateur', en: 'Computer’s best' },
  headToHead: { fr: 'Face-à-face', en: 'Head to head' },
  file: { fr: 'Fichier', en: 'File' },
  remove: { fr: 'Retirer', en: 'Remove' },
  noPage: { fr: 'Cette page n’existe pas.', en: 'There is no such page.' },
  nothing: { fr: 'Rien ne correspond.', en: 'Nothing matches.' },
  nothingYet: { fr: 'Rien pour l’instant.', en: 'Nothing yet.' },
} satisfies Record<string, Wording>;

export const ORIGINS: Record<Origin, Wording> = {
  studio: { fr: 'Plateau', en: 'Studio' },
  import: { fr: 'Importée', en: 'Imported' },
  rehearsal: { fr: 'Répétition', en: 'Rehearsal' },
  home: { fr: 'À la maison', en: 'Home game' },
};

export const STATUSES: Record<Exclude<GameSummary['status'], 'finished'>, Wording> = {
  playing: { fr: 'En cours', en: 'In progress' },
  abandoned: { fr: 'Abandonnée', en: 'Abandoned' },
};

export const OUTCOMES: Record<RoundOutcome | 'unsolved', Wording> = {
  solved: { fr: 'Solution trouvée', en: 'Solved' },
  unsolved: { fr: 'Solution non trouvée', en: 'Not solved' },
  short: { fr: 'Moins bien que l’ordinateur', en: 'Short of the computer' },
  failed: { fr: 'Aucune réponse valable', en: 'No valid answer' },
};

export const LEADERBOARDS: Record<Leaderboard, Wording> = {
  scores: { fr: 'Meilleurs scores', en: 'Highest scores' },
  margins: { fr: 'Plus grands écarts', en: 'Widest margins' },
  streaks: { fr: 'Plus longues séries', en: 'Longest streaks' },
  wins: { fr: 'Le plus de victoires', en: 'Most wins' },
  winnings: { fr: 'Plus gros gains', en: 'Largest winnings' },
};

export const leaderboardValue = (leaderboard: Leaderboard, value: number, spoken?: Language) =>
  leaderboard === 'winnings' ? euros(value, spoken) : String(value);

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
  longestStreak: { label: WORDS.longestStreak, text: (s) => String(s.longestStreak) },
  winnings: { label: WORDS.winnings, text: (s, spoken) => euros(s.euros, spoken) },
  bestScore: {
    label: { fr: 'Meilleur score', en: 'Best score' },
    text: (s, spoken) => figure(s.bestScore, {}, spoken),
  },
  meanScore: { label: { fr: 'Score moyen', en: 'Mean score' }, text: (s, spoken) => figure(s.meanScore, {}, spoken) },
  exactRate: { label: { fr: 'Bons comptes', en: 'Exact counts' }, text: (s, spoken) => percent(s.exactRate, spoken) },
  words: {
    label: { fr: 'Mot moyen / possible', en: 'Mean word / best' },
    text: (s, spoken) => `${figure(s.meanWordLength, {}, spoken)} / ${figure(s.meanBestLength, {}, spoken)}`,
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
