/** Each is applied in turn, to text in lower case and without accents. Tablets run these: Safari 15 has no lookbehind. */
const REWRITES: [RegExp, string][] = [
  [/\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n'],
  [/[^\S\n]/g, ' '],
  [/[\p{Pd}−⁃─]/gu, '-'],
  [/[-_]{3,}(?![->])/g, ' --- '],
  [/(\d)['’_](?=\d{3}(?!\d))/g, '$1'],
  // Quotation marks, and the marks of Markdown and TeX.
  [/(^|\s)\*\*(?=\S)|(\S)\*\*(?!\S)/g, '$1$2 '],
  [/['’‘ʼ`"“”„«»$]|\\(?=[a-z*()[\]])/g, ' '],
  // Labels and remarks.
  [/\b(?:etape|ligne|operation|step|line) *(?:n[o°] *)?\d+ *[-:.)]?/g, ';'],
  [/(^|[\s;,])[a-f][.)](?= |[\d(])/g, '$1;'],
  [/[([]? *\b(?:a +[\da-z-]+ +pres|\d+ +(?:away|off))\b(?: *[)\]])?/g, ';'],
  [/[([] *(?:le +)?compte +est +bon[ !]*[)\]]/g, ';'],
  // Sentences that do not put their operator between the numbers.
  [/((?:^|[^\d ]) *)\b(multiplie|divise|multiply|divide) +(?:le +)?(\d+|[a-z-]+) +(par|by)\b/g, '$1; $3 $2 $4'],
  [/\b(?:r?ajoute|additionne|add) +(?:le +)?(\d+) +(?:au?|to) +(\d+)/g, '; $2 + $1'],
  [/\badditionne +(\d+) +et +(\d+)/g, '; $1 + $2'],
  [/\b(?:retire|enleve|ote|soustrais|retranche|subtract) +(?:le +)?(\d+) +(?:de|du|au?|from) +(\d+)/g, '; $2 - $1'],
  [/\b(\d+) +(?:ote|retire)s? +de +(\d+)/g, '$2 - $1'],
];

/** Unicode would turn 10² into 102, so these stay as they are, and are refused. */
const NOT_PLAIN_DIGITS = /(\p{No})/u;
const CIRCLED_DIGITS = /[①-⑨❶-❾➀-➈]/g;

/** The text in the few characters that the tokenizer knows. */
export function normalise(text: string): string {
  const plain = text
    .replace(CIRCLED_DIGITS, ';')
    .replace(/≠/g, '#')
    .split(NOT_PLAIN_DIGITS)
    .map((part, i) => (i % 2 === 0 ? part.normalize('NFKD') : part))
    .join('')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .toLowerCase();
  return REWRITES.reduce((rewritten, [pattern, replacement]) => rewritten.replace(pattern, replacement), plain);
}

/** The text without its bullets or line numbers, if it seems to have any, and then as it is. */
export function layouts(text: string): string[] {
  return [...new Set([withoutNumbering(withoutBullets(text)), text])];
}

/** A dash before the first step is a bullet, since there is nothing yet to take away from. */
function withoutBullets(text: string): string {
  const lines = text.split('\n').filter((line) => /\d/.test(line));
  const bullet = lines.slice(0, 2).map((line) => /^ *([-*+·•>])(?!-)/.exec(line)?.[1]);
  const marker = bullet[0] ?? (/^[^-+*/x×÷]*$/.test(lines[0] ?? '') ? bullet[1] : undefined);
  // On its own, "−4 + 9" starts with a negative number.
  if (!marker || (lines.length === 1 && !/^ *. .*=/.test(lines[0]!))) return text;
  return text.replace(/^ *(.)/gm, (whole, first) => (first === marker ? '' : whole));
}

/** "1.", "1)", "(1)" or "1°" anywhere a step can start; "1 -", "1/" or "1:" at the start of a line. */
const NUMBERING = /\(?(\d)(?:°\)?|\.?\)[-.]?|\.-?(?=\s|\())|(\d) ?(?:[-/:] |\.| (?= *[\d(]))/g;
const BEFORE_A_STEP = /(?:^|[\n;,.:]|[\d)a-wyz] ) *$/;
const BEFORE_A_LINE = /(?:^|\n) *$/;

function withoutNumbering(text: string): string {
  let count = 0;
  const stripped = text.replace(NUMBERING, (marker, anywhere, lineStart, at: number) => {
    if (Number(anywhere ?? lineStart) !== count + 1) return marker;
    const before = text.slice(0, at);
    if (!(anywhere ? BEFORE_A_STEP : BEFORE_A_LINE).test(before)) return marker;
    if (count === 0 && /\d *[-+*/x×÷]/.test(before)) return marker;
    count++;
    return ';';
  });
  // "1 - 8" or "1.325" is no list unless a second line follows suit.
  return count > 1 || /^\W*1(?:°|\)|\. )/.test(text) ? stripped : text;
}
