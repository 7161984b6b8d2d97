export const classic = (first, second, letters = '') => ({
  prompt: { kind: 'duel-classic', theme: 'Essai', letters },
  solution: [first, second],
});

export const spelling = (word) => ({ prompt: { kind: 'duel-spelling' }, solution: [word] });

export const mental = (expression) => ({ prompt: { kind: 'duel-mental', expression }, solution: [] });

/** Plays a television game's first four rounds with no claims, up to its first duel, which is dealt but not open. */
export async function reachDuel(server) {
  for (;;) {
    const { round, next } = (await server.view()).game;
    if (round?.kind === 'race') return round;
    if (round?.phase === 'drawing') await server.send({ type: 'draw', ...(round.kind === 'letters' && { vowels: 4 }) });
    else
      await server.send(
        round?.phase === 'thinking'
          ? 'end-clock'
          : round?.phase === 'claiming'
            ? 'confirm'
            : next.startsWith('await')
              ? 'advance'
              : 'next',
      );
  }
}
