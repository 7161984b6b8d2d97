import { setTimeout as pause } from 'node:timers/promises';

/** What a person takes to notice a new screen, or to mean a second press. */
export const NOTICE_MS = 500;
export const notice = () => pause(NOTICE_MS);

/** A keyboard on which no press of these keys is a double of the one before. */
export function calmKeyboard(page, isSingle = (_key) => true) {
  let last = { key: '', at: 0 };
  return {
    async press(key) {
      if (key === last.key && isSingle(key)) await pause(Math.max(0, last.at + NOTICE_MS - Date.now()));
      await page.keyboard.press(key);
      last = { key, at: Date.now() };
    },
    async type(text) {
      if (text === '\n') return this.press('Enter');
      await page.keyboard.type(text);
      last = { key: text.endsWith('\n') ? 'Enter' : '', at: Date.now() };
    },
  };
}

const lastPresses = new WeakMap();

/** Clicks or taps as a person who means it: a press where the last one was waits until it is no double. */
export async function calmly(locator, how = 'click') {
  const box = await locator.boundingBox();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const last = lastPresses.get(locator.page());
  if (last && x >= last.x && x <= last.x + last.width && y >= last.y && y <= last.y + last.height)
    await pause(Math.max(0, last.at + NOTICE_MS - Date.now()));
  await locator[how]();
  lastPresses.set(locator.page(), { ...box, at: Date.now() });
}

const NAMED_KEYS = {
  Space: { key: ' ', code: 'Space', text: ' ', windowsVirtualKeyCode: 32 },
  Enter: { key: 'Enter', code: 'Enter', text: '\r', windowsVirtualKeyCode: 13 },
  ArrowDown: { key: 'ArrowDown', code: 'ArrowDown', windowsVirtualKeyCode: 40 },
};
const MODIFIERS = { Control: 2, Shift: 8 };

/**
 * Hands that repeat each press after each of the delays that `gaps` gives. Every press carries the time at which it was
 * due, as a real device's does, so a busy machine cannot stretch a double press into two.
 */
export async function hurriedHands(page, gaps: () => number[]) {
  const session = await page.context().newCDPSession(page);
  let last = { what: null, at: 0 };

  async function repeat(what, isAgain, press) {
    if (last.what && isAgain(last.what)) await pause(Math.max(0, last.at + NOTICE_MS - Date.now()));
    let at = Date.now();
    for (const [count, gap] of [0, ...gaps()].entries()) {
      at += gap;
      await pause(Math.max(0, at - Date.now()));
      await press(at / 1000, count + 1);
    }
    last = { what, at };
  }

  async function point(locator, press) {
    await locator.and(page.locator(':not(:disabled)')).scrollIntoViewIfNeeded();
    const box = await locator.boundingBox();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isThere = (was) => x >= was.x && x <= was.x + was.width && y >= was.y && y <= was.y + was.height;
    await repeat(box, isThere, (timestamp, clickCount) => press({ x, y }, timestamp, clickCount));
  }

  return {
    key(chord) {
      const [name, held] = chord.split('+').reverse();
      const code = /\d/.test(name) ? `Digit${name}` : `Key${name.toUpperCase()}`;
      const key = NAMED_KEYS[name] ?? { key: name, code, text: held === 'Control' ? undefined : name };
      const stroke = (type, fields, timestamp) =>
        session.send('Input.dispatchKeyEvent', { type, ...fields, modifiers: MODIFIERS[held] ?? 0, timestamp });
      return repeat(
        chord,
        (was) => was === chord,
        async (timestamp) => {
          if (held) await stroke('keyDown', { key: held }, timestamp);
          for (const type of ['keyDown', 'keyUp']) await stroke(type, key, timestamp);
        },
      );
    },
    click: (locator) =>
      point(locator, async (place, timestamp, clickCount) => {
        for (const type of ['mousePressed', 'mouseReleased'])
          await session.send('Input.dispatchMouseEvent', { type, ...place, button: 'left', clickCount, timestamp });
      }),
    tap: (locator) =>
      point(locator, async (place, timestamp) => {
        await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [place], timestamp });
        await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
      }),
  };
}
