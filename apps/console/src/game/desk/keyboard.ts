import { isTypingIn, mayRepeat } from '@dcdl/ui';
import { leaveField } from '../../fields.js';
import { actionsFor, chordOf, type ActionName } from '../../shortcuts/shortcuts.js';
import type { Desk } from './desk.js';

/** Keys that type nothing, and so work in a field too. */
const ALSO_WHILE_TYPING = ['ArrowDown', 'Ctrl+Enter', 'F2', 'Shift+F2', 'F4', 'F8', 'F9', 'Shift+F9'];

/** These mean the same the second time, or open a field in which the same letter may begin a word. */
const REPEATED: ActionName[] = ['vowel', 'consonant', 'undo', 'claim-a', 'claim-b', 'type-draw', 'type-question'];
/** In a field, these are shortcuts until something is typed. */
const BEFORE_TYPING = ['Space', 'Ctrl+Z'];

function isShortcut(chord: string, target: EventTarget | null): boolean {
  // A dialog that has just closed keeps the focus until the next frame.
  if (target instanceof Element && target.closest('dialog')) return true;
  if (!isTypingIn(target))
    return chord !== 'Enter' || !(target instanceof Element && target.closest('button, a, summary'));
  if (!(target instanceof HTMLInputElement)) return false;
  const untouched = target.selectionStart === 0 && target.selectionEnd === target.value.length;
  return ALSO_WHILE_TYPING.includes(chord) || (untouched && BEFORE_TYPING.includes(chord));
}

/** Space is the next action whichever button has the focus; in a field it is a space, once something is typed. */
export function handleKey(desk: Desk, event: KeyboardEvent): void {
  if (event.defaultPrevented || event.isComposing || document.querySelector('dialog[open]')) return;
  const chord = chordOf(event);
  if (chord === 'Escape') return leaveField();
  const actions = actionsFor(chord);
  if (actions.length === 0 || !isShortcut(chord, event.target)) return;
  if (chord === 'ArrowDown' && desk.game?.stage !== 'final') return;
  event.preventDefault();
  if (event.repeat) return;
  const isMeant =
    chord === 'Space' ? event.shiftKey : actions.some((name) => REPEATED.includes(name) && name in desk.offers);
  if (isMeant) mayRepeat(event);
  if (chord === 'Space' && desk.game?.next !== 'await-final') leaveField();
  desk.act(...actions);
}
