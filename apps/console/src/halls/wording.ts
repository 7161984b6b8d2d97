import type { HallAction, HallMode, Wording } from '@dcdl/protocol';

export const MODES: Record<HallMode, { name: Wording; purpose: Wording }> = {
  duplicate: {
    name: { fr: 'Duplicate', en: 'Duplicate' },
    purpose: {
      fr: 'Une soirée de club ou une sélection : tous jouent les mêmes tirages, sur téléphone ou sur papier.',
      en: 'A club night or an audition: everyone plays the same draws, on a phone or on paper.',
    },
  },
  tournament: {
    name: { fr: 'Tournoi', en: 'Tournament' },
    purpose: {
      fr: 'Des grilles en duplicate, puis des séries de 16 en face-à-face.',
      en: 'Grids in duplicate, then series of 16, face to face.',
    },
  },
  'play-along': {
    name: { fr: 'Public', en: 'Play along' },
    purpose: {
      fr: 'Le public joue les tirages de ce studio, dans la salle ou devant un flux.',
      en: 'An audience plays this studio’s draws, in the room or behind a stream.',
    },
  },
};

export const HALL_ACTIONS: Record<HallAction, Wording> = {
  deal: { fr: 'Tirer le coup suivant', en: 'Deal the next draw' },
  'start-clock': { fr: 'Lancer le chrono', en: 'Start the clock' },
  'resume-clock': { fr: 'Reprendre', en: 'Resume' },
  'await-gong': { fr: 'Le chrono tourne', en: 'The clock is running' },
  reveal: { fr: 'Révéler', en: 'Reveal' },
  'make-series': { fr: 'Former les séries', en: 'Make the series' },
  'settle-round': { fr: 'Clore le tour', en: 'Settle the round' },
  finish: { fr: 'Terminer', en: 'Finish' },
  follow: { fr: 'La salle suit le studio', en: 'The hall follows the studio' },
  none: { fr: 'Terminé', en: 'Finished' },
};

export const NAME = { fr: 'Nom', en: 'Name' };
export const RANK = { fr: 'Rang', en: 'Rank' };
