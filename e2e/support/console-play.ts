// An operator's keys for each round of `WHOLE_GAME`.

const MOVES_ON = ['next-round', 'show-standings', 'show-winner', 'tie-break'];

export async function startGame(operator, format?) {
  await operator.does('await-game');
  await operator.type('Camille\tLyon\tDominique\tNantes');
  if (format) {
    await operator.page.waitForSelector(`option[value="${format}"]`, { state: 'attached' });
    await operator.type(`\t${format}`);
    await operator.press('Shift+Tab');
  }
  await operator.press('Enter');
  await operator.does('begin');
}

export async function moveOn(operator) {
  const action = await (await operator.sees(...MOVES_ON)).getAttribute('data-next');
  await operator.press('Space');
  if (action !== 'show-standings') return;
  await operator.does('next-round');
}

export async function playBoard(operator, { draw, lead, a, b }) {
  await operator.sees('draw-letters', 'draw-numbers');
  await operator.press('t');
  await operator.enter(draw);
  await operator.press('Space');
  await operator.does('end-clock');
  await operator.sees('show-claims');
  await operator.press('Enter');
  for (const claim of lead === 'a' ? [a, b] : [b, a]) await operator.enter(claim);
  await operator.press('Space');
  await operator.does('confirm', 'reveal-best');
}

export async function playRace(operator, { kind, question, first, answer }) {
  if (kind.startsWith('sprint')) {
    await operator.sees('await-sprint-kind');
    await operator.press(kind === 'sprint-numbers' ? 'c' : 'l');
  }
  await operator.sees('open-question');
  await operator.press('t');
  if (kind.startsWith('duel')) {
    await operator.press('Shift+Tab');
    while (!(await operator.page.isChecked(`[name=kind][value=${kind}]`))) await operator.press('ArrowDown');
    await operator.press('Tab');
  }
  await operator.enter(question.join('\t'));
  await operator.press('Space', first);
  await operator.sees('await-ruling');
  await operator.press('Enter');
  await operator.enter(answer);
  await operator.press('Space');
}
