import type { Actor, Wording } from '@dcdl/protocol';
import { t } from '@dcdl/ui';

export const ROLE_NAMES: Record<Actor['role'], Wording> = {
  'podium-a': { fr: 'Pupitre A', en: 'Podium A' },
  'podium-b': { fr: 'Pupitre B', en: 'Podium B' },
  host: { fr: 'Présentation', en: 'Host' },
  judge: { fr: 'Arbitre', en: 'Judge' },
  operator: { fr: 'Régie', en: 'Operator' },
  graphics: { fr: 'Habillage', en: 'Graphics' },
  archive: { fr: 'Archives', en: 'Archive reader' },
  server: { fr: 'Serveur', en: 'Server' },
};

/** A key that was given no name goes by its role. */
export const actorName = (name: string): string =>
  Object.hasOwn(ROLE_NAMES, name) ? t(ROLE_NAMES[name as Actor['role']]) : name;
