import type { Theme } from '@dcdl/protocol';
import { html, type TemplateResult } from 'lit';

export type FontRole = keyof Theme['fonts'];

export interface Setting {
  font: FontRole;
  /** The largest size. */
  size: number;
  width: number;
  /** With room for two lines, a text that would get too small takes them. */
  height?: number;
}

const MEASURED_AT = 100;
const LINE_HEIGHT = 1.1;
/** Some systems round each letter's width, so a measure may be a little short. */
const SLACK = 1.015;
const MEASURES_KEPT = 2000;

/** Sets text in a theme's fonts, shrunk to fit. It measures on a canvas, so it never makes the page lay itself out. */
export class Typesetter {
  private readonly widths = new Map<string, number>();
  private readonly lines = new Map<string, TemplateResult>();
  private readonly ruler = document.createElement('canvas').getContext('2d');

  private measuring: FontRole | undefined;

  private constructor(private readonly theme: Theme) {}

  /** A file that the browser cannot read is left out, and the next font stands in for it. */
  static async load(theme: Theme): Promise<Typesetter> {
    const files = new Set(Object.values(theme.fonts).flatMap((font) => font.files));
    await Promise.all([...files].map((file) => addFont(theme, file).catch((error) => console.error(file, error))));
    return new Typesetter(theme);
  }

  /** For each role, its font, and the shift that centres its capitals on a line whatever its metrics. */
  get properties(): Record<string, string> {
    const entries = (Object.keys(this.theme.fonts) as FontRole[]).flatMap((role) => {
      const metrics = this.measure(role, 'H');
      const { fontBoundingBoxAscent = 0, fontBoundingBoxDescent = 0, actualBoundingBoxAscent = 0 } = metrics ?? {};
      const shift = (actualBoundingBoxAscent - fontBoundingBoxAscent + fontBoundingBoxDescent) / 2 / MEASURED_AT;
      return [
        [`--${role}-font`, `${this.theme.fonts[role].weight} 1em/${LINE_HEIGHT} ${this.families(role)}`],
        [`--${role}-shift`, `${shift}em`],
      ];
    });
    return Object.fromEntries(entries) as Record<string, string>;
  }

  widthOf(text: string, font: FontRole, size: number): number {
    const key = font + text;
    if (this.widths.size > MEASURES_KEPT) this.widths.clear();
    const width = this.widths.get(key) ?? this.measure(font, text)?.width ?? 0;
    this.widths.set(key, width);
    return (width * size * SLACK) / MEASURED_AT;
  }

  /** In whole pixels where that loses little, since the browser prepares a font anew for each size. */
  sizeFor(text: string, { font, size, width }: Setting): number {
    const fitted = Math.min(size, width / this.widthOf(text, font, 1));
    return fitted > 12 ? Math.floor(fitted) : fitted;
  }

  set(typed: string, setting: Setting): TemplateResult {
    const key = `${setting.font} ${setting.size} ${setting.width} ${setting.height} ${typed}`;
    if (this.lines.size > MEASURES_KEPT) this.lines.clear();
    const line = this.lines.get(key) ?? this.compose(typed, setting);
    this.lines.set(key, line);
    return line;
  }

  private compose(typed: string, setting: Setting): TemplateResult {
    const text = typed.replace(/\s*[\n\r\t]\s*/g, ' ');
    const size = this.sizeFor(text, setting);
    const wrapped = size < setting.size * 0.85 ? this.onTwoLines(text, setting) : null;
    const style =
      wrapped && wrapped.size > size * 1.1
        ? `font-size:${wrapped.size}px;width:${wrapped.width}px;white-space:pre-wrap`
        : `font-size:${size}px`;
    return html`<span class="type ${setting.font}" .style=${style} .textContent=${text}></span>`;
  }

  /** The size and the width at which a text wraps into its two most even lines. */
  private onTwoLines(text: string, { font, size, width, height = 0 }: Setting): { size: number; width: number } {
    const spaces = [text.lastIndexOf(' ', text.length / 2), text.indexOf(' ', text.length / 2)].filter((at) => at > 0);
    const longerLine = (at: number) =>
      Math.max(this.widthOf(text.slice(0, at), font, 1), this.widthOf(text.slice(at + 1), font, 1));
    const ems = Math.min(...spaces.map(longerLine));
    const fitted = Math.min(size, width / ems, height / 2 / LINE_HEIGHT);
    return { size: fitted, width: ems * fitted };
  }

  private measure(role: FontRole, text: string): TextMetrics | undefined {
    if (this.ruler && role !== this.measuring) {
      this.ruler.font = `${this.theme.fonts[role].weight} ${MEASURED_AT}px ${this.families(role)}`;
      this.ruler.textRendering = 'geometricPrecision';
      this.measuring = role;
    }
    return this.ruler?.measureText(text);
  }

  private families(role: FontRole): string {
    const files = [...this.theme.fonts[role].files, ...this.theme.fonts.text.files];
    return [...new Set(files.map(familyOf)), 'sans-serif'].join(',');
  }
}

/** A theme's files are named after their content, so two themes can share a font and never mistake one. */
const familyOf = (file: string) => `dcdl-${file}`;

/** From bytes, so that no host's content security policy stands in the way. */
async function addFont(theme: Theme, file: string): Promise<void> {
  const family = familyOf(file);
  if ([...document.fonts].some((face) => face.family === family)) return;
  const binary = atob(theme.files[file]?.split(',')[1] ?? '');
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  document.fonts.add(await new FontFace(family, bytes, { weight: '1 1000' }).load());
}
