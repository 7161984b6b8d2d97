/** The first key of our advisory locks: "dcdl" in ASCII. The first migration's trigger names `writing` too. */
export const LOCK_CLASS = 1684235372;

export const LOCKS = { active: 1, writing: 2, migrating: 3 } as const;
