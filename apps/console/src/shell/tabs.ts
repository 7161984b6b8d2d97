import type { Wording } from '@dcdl/protocol';

/** The element `<dcdl-NAME-page>`, which the tab's `page.ts` defines. */
export type TabPage = HTMLElement & { path: string };

const NAMES: Record<string, Wording> = {
  game: { fr: 'Partie', en: 'Game' },
  outputs: { fr: 'Sorties', en: 'Outputs' },
  show: { fr: 'Régie', en: 'Gallery' },
  halls: { fr: 'Salles', en: 'Halls' },
  screens: { fr: 'Écrans et clés', en: 'Screens and keys' },
  preparation: { fr: 'Préparation', en: 'Preparation' },
  dictionaries: { fr: 'Dictionnaires', en: 'Dictionaries' },
  archive: { fr: 'Archives', en: 'Archive' },
};

const MODULES = import.meta.glob('../*/page.ts');

export const TABS = Object.entries(NAMES).flatMap(([name, title]) => {
  const load = MODULES[`../${name}/page.ts`];
  return load ? [{ name, title, load }] : [];
});

export type Tab = (typeof TABS)[number];
