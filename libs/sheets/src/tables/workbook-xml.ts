import { enforceLimit } from './limits.js';

/** What SheetJS 0.20.3 would misread or choke on, each with a form that it reads right. */
const REWRITES: [RegExp, (found: string, group: string) => string][] = [
  // It makes a cell for each one under a link, and a link can cover a whole sheet.
  [/<(?:\w+:)?hyperlink\s[^<>]*>/g, () => ''],
  // It drops formatted text that follows plain text in a cell.
  [/<(?:si|is)>(?=\s*<t\b[^<>]*>[^<]*<\/t>\s*<r>)/g, (start) => `${start}<r></r>`],
  // It garbles a character given by its number, if that is an emoji or in a formula's result.
  [/&#(x[\da-f]{1,5}|\d{1,6});/gi, (found, code) => inUtf8(Number(`0${code}`)) ?? found],
  // It drops one return before each line feed.
  [/(?:\r|&#13;|&#x0*D;|(?<!_x005F)_x000D_)(?=\n|&#10;|&#x0*A;|_x000A_)/gi, (found) => found + found],
  // In ODS, it drops a value that comes with no text, spells out any count of spaces, and warns of conditional formats.
  [/(<table:table-cell\s[^<>]*)\/>/g, (found, start) => (VALUE.test(start) ? `${start}></table:table-cell>` : found)],
  [/<text:s text:c="\d{3,}"\/>/g, () => '<text:s/>'],
  [/<style:map\s[^<>]*\/>/g, () => ''],
];

const VALUE = /:(?:date-|time-|boolean-)?value=/;

const inUtf8 = (code: number) => (code < 128 ? null : Buffer.from(String.fromCodePoint(code)).toString('latin1'));

/** One part of an XLSX or ODS file, made safe for SheetJS. */
export function readableXml(part: Buffer): Buffer {
  // Latin-1 keeps each byte as it is.
  const xml = REWRITES.reduce((text, [form, rewrite]) => text.replace(form, rewrite), part.toString('latin1'));
  if (xml.includes('-repeated')) enforceLimit('cells', filledCells(xml));
  return Buffer.from(xml, 'latin1');
}

/** ODS writes equal neighbours once, with their count: a few bytes can fill a whole sheet. */
function filledCells(xml: string): number {
  let cells = 0;
  let rows = 1;
  let columns = 0;
  for (const [tag, name] of xml.matchAll(/<(?:\w+:)?(table-row|table-cell|p)(?:\s[^<>]*)?>/g)) {
    const count = Number(/-repeated\s*=\s*["'](\d+)/.exec(tag)?.[1] ?? 1);
    if (name === 'table-row') rows = count;
    if (name === 'table-cell') columns = count;
    // A cell with no value and no paragraph holds only a style.
    if (name !== 'p' && !tag.includes('value-type')) continue;
    cells += rows * columns;
    columns = 0;
  }
  return cells;
}
