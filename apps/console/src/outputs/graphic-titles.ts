import { ROUND_NAMES, type GraphicName, type Wording } from '@dcdl/protocol';

export const GRAPHIC_TITLES: Record<GraphicName, Wording> = {
  ...ROUND_NAMES,
  'opening-title': { fr: 'Titre', en: 'Title' },
  'name-straps': { fr: 'Noms', en: 'Names' },
  'score-bug': { fr: 'Scores', en: 'Scores' },
  'letters-board': { fr: 'Tableau des lettres', en: 'Letters board' },
  'numbers-board': { fr: 'Tableau des chiffres', en: 'Numbers board' },
  clock: { fr: 'Chrono', en: 'Clock' },
  claims: { fr: 'Réponses', en: 'Claims' },
  calculation: { fr: 'Calcul', en: 'Calculation' },
  best: { fr: 'Solution', en: 'The computer’s best' },
  standings: { fr: 'Classement', en: 'Standings' },
  winner: { fr: 'Vainqueur', en: 'Winner' },
  strap: { fr: 'Bandeau', en: 'Strap' },
  'head-to-head': { fr: 'Face-à-face', en: 'Head to head' },
  'contestant-card': { fr: 'Fiche du candidat', en: 'Contestant card' },
  leaderboard: { fr: 'Palmarès', en: 'Leaderboard' },
  'sponsor-board': { fr: 'Parrain', en: 'Sponsor’s board' },
  credits: { fr: 'Générique', en: 'Credits' },
  'join-code': { fr: 'Code pour jouer', en: 'Join code' },
  'line-up': { fr: 'Mire', en: 'Line-up' },
};
