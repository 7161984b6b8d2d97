import type { HomeOptions, OpponentLevel, Seat, Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';

export const LEVEL_NAMES: Record<OpponentLevel, Wording> = {
  beginner: { fr: 'Débutant', en: 'Beginner' },
  amateur: { fr: 'Amateur', en: 'Amateur' },
  club: { fr: 'Club', en: 'Club' },
  champion: { fr: 'Champion', en: 'Champion' },
  perfect: { fr: 'Parfait', en: 'Perfect' },
};

export function playerName(options: HomeOptions, seat: Seat): string {
  if (seat === 'a') return options.initials;
  return options.mode === 'two-players' ? options.otherInitials : t({ fr: 'Ordi', en: 'Computer' });
}

/** French keeps its double punctuation on the line of the word before. */
export const say = (fr: string, en: string): string => t({ fr: fr.replace(/ (?=[:;!?])/g, '\u00a0'), en });
