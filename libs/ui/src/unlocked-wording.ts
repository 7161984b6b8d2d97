/** For what a podium had built at the gong, and had not locked in. */
export const UNLOCKED = {
  label: { fr: 'Non validé à temps :', en: 'Not locked in on time:' },
  take: { fr: 'Retenir', en: 'Take it' },
};
