const NOT_TEXT = ['checkbox', 'radio', 'button', 'submit', 'range', 'color', 'file'];

/** Whether keys pressed on `target` are text, which shortcuts must leave alone. */
export function isTypingIn(target: EventTarget | null): boolean {
  if (target instanceof HTMLInputElement) return !NOT_TEXT.includes(target.type);
  return target instanceof HTMLTextAreaElement || target instanceof HTMLSelectElement;
}
