const sizeOf = (element: HTMLElement) => parseFloat(getComputedStyle(element).fontSize);

/**
 * A `.fit` element that is too wide for its box shrinks. If it would get smaller than the size that the stylesheet
 * gives it when `wrapped`, it wraps at that size instead. Reads and writes are grouped, to lay the page out seldom.
 */
export function fitText(root: HTMLElement): void {
  const texts = [...root.querySelectorAll<HTMLElement>('.fit')];
  for (const text of texts) {
    text.style.fontSize = '';
    text.removeAttribute('wrapped');
  }
  const tooWide = texts
    .filter((text) => text.scrollWidth > text.clientWidth)
    .map((text) => ({ text, size: Math.floor((sizeOf(text) * text.clientWidth) / (text.scrollWidth + 2)) }));
  for (const { text } of tooWide) text.setAttribute('wrapped', '');
  for (const { text, size } of tooWide.filter(({ text, size }) => size >= sizeOf(text))) {
    text.removeAttribute('wrapped');
    text.style.fontSize = `${size}px`;
  }
}
