import { isFallbackFamily } from './fonts.js';

/** A sign or a thin space from another font goes unnoticed. */
const NOT_LETTERS = /[^\p{L}\p{M}]/gu;

let ruler: CanvasRenderingContext2D | null = null;

/** A text with a letter that only the fallback font has is set wholly in that font, so that no name mixes two. */
export function keepToOneFace(root: HTMLElement): void {
  for (const element of root.querySelectorAll('[fallback]')) element.removeAttribute('fallback');
  const marked = [...root.querySelectorAll('*')].filter(needsFallback);
  for (const element of marked) element.setAttribute('fallback', '');
}

/** A page cannot ask a font for its letters. But a text that uses the fallback changes width without it. */
function needsFallback(element: Element): boolean {
  const text = [...element.childNodes].map((node) => (node instanceof Text ? node.data : '')).join('');
  const letters = text.replace(NOT_LETTERS, '');
  if (/^[a-z]*$/i.test(letters)) return false;
  const { fontFamily, textTransform } = getComputedStyle(element);
  const shown = textTransform === 'uppercase' ? letters.toUpperCase() : letters;
  const families = fontFamily.split(',');
  const own = families.filter((family) => !isFallbackFamily(family));
  return widthOf(shown, families) !== widthOf(shown, own);
}

function widthOf(text: string, families: string[]): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return 0;
  ruler.font = `1000px ${families.join()}`;
  return ruler.measureText(text).width;
}
