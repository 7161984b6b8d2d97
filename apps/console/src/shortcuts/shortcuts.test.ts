import { expect, it } from 'vitest';
import { actionsFor, chordOf } from './shortcuts.js';

const plain = { shiftKey: false, ctrlKey: false, metaKey: false, altKey: false };

it.each([
  ['A on QWERTY', { key: 'a', code: 'KeyA' }, ['claim-a', 'first-a']],
  ['A on AZERTY', { key: 'a', code: 'KeyQ' }, ['claim-a', 'first-a']],
  ['A under Caps Lock', { key: 'A', code: 'KeyA' }, ['claim-a', 'first-a']],
  ['Shift and A under Caps Lock', { key: 'a', code: 'KeyA', shiftKey: true }, ['overrule-a']],
  ['4 on AZERTY', { key: "'", code: 'Digit4' }, ['4']],
  ['Shift and 4 on AZERTY', { key: '4', code: 'Digit4', shiftKey: true }, ['4']],
  ['4 on the keypad', { key: '4', code: 'Numpad4' }, ['4']],
  ['the left arrow of the keypad', { key: 'ArrowLeft', code: 'Numpad4' }, []],
  ['? on QWERTY', { key: '?', code: 'Slash', shiftKey: true }, ['help']],
  ['? on AZERTY', { key: '?', code: 'KeyM', shiftKey: true }, ['help']],
  ['Ctrl and Z on AZERTY', { key: 'z', code: 'KeyW', ctrlKey: true }, ['undo']],
  ['Command and Z', { key: 'z', code: 'KeyZ', metaKey: true }, ['undo']],
  ['Space with Shift still down', { key: ' ', code: 'Space', shiftKey: true }, ['next']],
  ["the browser's Ctrl and T", { key: 't', code: 'KeyT', ctrlKey: true }, []],
  ["the browser's Ctrl and 2", { key: '2', code: 'Digit2', ctrlKey: true }, []],
])('knows %s', (_name, keystroke, actions) => {
  expect(actionsFor(chordOf({ ...plain, ...keystroke }))).toEqual(actions);
});
