const claim = (seat, answer) => ({ type: 'claim', seat, answer });

/** Walks the console through every kind of screen that it has, naming each one as it is reached. */
export async function* tourConsole(studio, operator) {
  const { page, press } = operator;
  const given = (...commands) => studio.send(...commands).then(operator.catchesUp);
  const skipTo = (reached) => studio.skipTo(reached).then(operator.catchesUp);
  async function* dialog(name, key, ready = 'dialog') {
    await press(key);
    await page.waitForSelector(ready, { state: 'attached' });
    yield name;
    await press('Escape');
  }

  yield 'welcome';
  yield* dialog('new-game', 'Space', 'option[value=tv-9]');
  yield* dialog('shortcuts', '?');
  await studio.newGame({
    firstLead: 'a',
    contestants: { a: { name: 'Camille', town: 'Lyon' }, b: { name: 'Dominique', town: 'Nantes' } },
  });
  await operator.catchesUp();
  yield 'opening';
  await given('next');
  yield 'vowels';
  await given(
    { type: 'enter-letters', letters: 'RURETECERZ' },
    'start-clock',
    'end-clock',
    claim('a', 'recruter'),
    claim('b', 'recruterez'),
    'show-claims',
  );
  yield 'letters';
  yield* dialog('words', 'i', '.insights h3');
  await given('confirm', 'reveal-best');
  yield 'scored';
  await given('next');
  yield* dialog('typed-draw', 't');
  await given(
    { type: 'enter-numbers', tiles: [8, 4, 4, 6, 8, 9], target: 594 },
    'start-clock',
    claim('b', '9+4=13; 13x6=78; 78-4=74; 74x8=592'),
  );
  await page.keyboard.type('a8+8=16; 16x4=64');
  await page.waitForSelector('.prospect');
  await page.waitForSelector('[data-difficulty]');
  yield 'numbers';
  await press('Escape');
  yield* dialog('solutions', 'i', '.insights h3');
  await given('restart-clock', 'start-clock', 'end-clock', claim('a', '((8+8)x4+6-4)x9'), 'confirm');
  yield* dialog('correction', 'k');
  yield* dialog('undo', 'h');

  await skipTo(({ next }) => next === 'open-question');
  yield* dialog('typed-question', 't');
  const question = {
    prompt: { kind: 'duel-classic', letters: 'EMPOPROIME', theme: 'Fruits' },
    solution: ['pomme', 'poire'],
  };
  await given({ type: 'enter-question', question }, 'start-clock');
  await press('ArrowRight', 'ArrowLeft');
  await page.waitForSelector('[data-press=a]:has-text("ms")');
  yield 'duel';
  await given({ type: 'rule', right: true }, 'next');
  yield 'interval';

  await given('next', 'next');
  for (const tab of ['outputs', 'screens']) {
    await page.click(`nav [href^="/console/${tab}"]`);
    await page.waitForSelector(tab === 'outputs' ? 'button[data-theme]' : '.keys table');
    yield tab;
  }
  await page.click('.key-form button');
  await page.waitForSelector('.qr-code');
  yield 'keys';
  await press('Escape');
  await page.click('.top-bar .studio');
  await page.waitForSelector('.studios button');
  yield 'studios';
  await press('Escape');
  await page.click('nav [href^="/console/game"]');

  await skipTo(({ next }) => next === 'await-sprint-kind');
  yield 'sprint-choice';
  await given({ type: 'choose-sprint', kind: 'sprint-numbers' }, 'hold');
  yield 'sprint';
  await studio.send('follow');
  await skipTo(({ next }) => next === 'await-final');
  await given({ type: 'final-answer', word: (await studio.game()).final.draws[0].word }, 'final-pass', {
    type: 'final-answer',
    word: 'bonjour',
  });
  yield 'final';
  await given('end-clock', 'next');
  yield 'finished';

  await studio.newGame({ format: 'home' });
  await given('next', 'next', 'next');
  yield 'one-by-one';
  await skipTo(({ round }) => round.phase === 'announcing');
  yield 'home';
}
