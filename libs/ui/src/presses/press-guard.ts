import { isTypingIn } from '../keyboard.js';

/** A second press that comes sooner than this is the tail of the first. Nobody has read a new screen by then. */
export const TAIL_MS = 450;

const CONTROLS = 'button:enabled, a[href], summary';
const MODIFIERS = ['Shift', 'Control', 'Alt', 'Meta'];

const repeatable = new WeakSet<Event>();
let lastKey: KeyboardEvent | null = null;
let lastTap: { at: number; control: Element; area: DOMRect } | null = null;
let isTailOfTap = false;
let pause: { length: number; timer: ReturnType<typeof setTimeout> } | null = null;

/**
 * Makes every control of the page ignore the tail of a double press: the same key again, or a tap where the last
 * control was, whatever has taken its place. Another key or another place acts at once. So does a button with
 * `data-repeats`, such as a digit, whose second press means what its first did.
 */
export function guardPresses(): void {
  addEventListener('keydown', (event) => (holdsOff() || isTailOfKey(event)) && ignore(event), true);
  addEventListener('pointerdown', (event) => (isTailOfTap = holdsOff() || followTap(event)), true);
  addEventListener('pointercancel', () => (lastTap = null), true);
  // Text that came with no key, as from a suggestion, is a new intent too.
  addEventListener('input', ({ isTrusted }) => isTrusted && (lastTap = null), true);
  // A click with no `detail` comes from a key or a script.
  for (const type of ['mousedown', 'click'] as const)
    addEventListener(type, (event) => isTailOfTap && event.detail > 0 && ignore(event), true);
}

/** For a key that a page has taken: the same key straight after is meant, as in typing. */
export const mayRepeat = (event: KeyboardEvent): void => void repeatable.add(event);

/** Takes no press until the hands have been still for this long. The page's `body` has `data-paused` meanwhile. */
export function pausePresses(length: number): void {
  clearTimeout(pause?.timer);
  const resume = () => {
    pause = null;
    document.body.toggleAttribute('data-paused', false);
  };
  pause = { length, timer: setTimeout(resume, length) };
  document.body.toggleAttribute('data-paused', true);
}

function holdsOff(): boolean {
  if (pause) pausePresses(pause.length);
  return pause !== null;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const chordOf = ({ code, key, shiftKey, ctrlKey, metaKey }: KeyboardEvent) =>
  [code || key, shiftKey, ctrlKey || metaKey].join();

/** Whether a key did more than type or move about. */
function acted(event: KeyboardEvent): boolean {
  if (repeatable.has(event)) return false;
  if (event.key === 'Enter') return !(event.target instanceof HTMLTextAreaElement);
  return event.defaultPrevented || (event.key === ' ' && !isTypingIn(event.target));
}

function isTailOfKey(event: KeyboardEvent): boolean {
  // A shortcut repeats only while Ctrl stays down.
  if (lastKey && !event.repeat && ['Control', 'Meta'].includes(event.key)) repeatable.delete(lastKey);
  if (MODIFIERS.includes(event.key)) return false;
  const isAgain = lastKey !== null && chordOf(lastKey) === chordOf(event) && acted(lastKey);
  if (isAgain && (event.repeat || event.timeStamp - (lastKey?.timeStamp ?? 0) < TAIL_MS)) return true;
  lastKey = event;
  lastTap = null;
  return false;
}

/** Tells whether this tap is a tail. */
function followTap({ target, timeStamp, clientX: x, clientY: y }: PointerEvent): boolean {
  const control = target instanceof Element ? target.closest(CONTROLS) : null;
  if (lastTap && timeStamp - lastTap.at < TAIL_MS) {
    const { left, right, top, bottom } = lastTap.area;
    const isThere = control === lastTap.control || (x >= left && x <= right && y >= top && y <= bottom);
    const inRun = lastTap.control.hasAttribute('data-repeats');
    // A run of taps on a buzzer goes on for a while after the buzzer has gone.
    if (isThere && inRun) lastTap.at = timeStamp;
    if (isThere) return !inRun || control !== lastTap.control;
  }
  lastKey = null;
  lastTap = control && { at: timeStamp, control, area: control.getBoundingClientRect() };
  return false;
}
