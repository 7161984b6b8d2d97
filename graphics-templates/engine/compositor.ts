import type { GraphicName, Picture, Theme } from '@dcdl/protocol';
import { html, LitElement } from 'lit';
import { partStyles } from '../parts/styles.js';
import type { Cue } from './animated-sprite.js';
import { DisplayList } from './display-list.js';
import { CATALOGUE } from './catalogue.js';
import { compose } from './compose.js';
import { frameOf, type Frame, type Layout, type Shape } from './frame.js';
import { compositorStyles } from './styles.js';
import { Typesetter } from './typesetter.js';

const TAG = 'dcdl-stage';

export interface CompositorOptions {
  theme: Theme;
  layout: Layout;
  only?: GraphicName;
  /** By default, `tall` when the compositor is taller than it is wide. */
  shape?: Shape;
  /** No shadows, for a chroma keyer. */
  hardEdges?: boolean;
}

/** Draws pictures as a function of time. It has no clock and no network: its host gives it both. */
export class Compositor extends LitElement {
  static override styles = [
    compositorStyles,
    partStyles,
    ...Object.values(CATALOGUE).flatMap(({ styles }) => styles ?? []),
  ];

  private readonly canvas = document.createElement('div');
  private readonly displayList = new DisplayList(this.canvas, ({ data }) =>
    [undefined, data?.['graphic']].includes(this.ready?.only),
  );
  private readonly resizes = new ResizeObserver(() => this.fit());
  private asked: CompositorOptions | null = null;
  private ready: (CompositorOptions & { type: Typesetter }) | null = null;
  private frame: Frame | null = null;
  private picture: Picture | null = null;
  private now = 0;

  /** Resolves once the fonts and the logo are ready. Until then, the compositor stays as it was. */
  async configure(options: CompositorOptions): Promise<void> {
    this.asked = options;
    const { theme } = options;
    const [type] = await Promise.all([Typesetter.load(theme), decode(theme.files[theme.logo ?? ''])]);
    if (this.asked !== options) return;
    this.ready = { ...options, type };
    this.canvas.className = `canvas ${theme.shape.finish} ${options.hardEdges ? 'hard-edges' : ''}`;
    const colours = Object.entries(theme.colours).map(([name, colour]) => [`--${name}`, colour] as const);
    for (const [name, value] of [...colours, ...Object.entries(type.properties)]) {
      this.canvas.style.setProperty(name, value);
    }
    this.canvas.style.setProperty('--round', `${theme.shape.roundness}px`);
    this.frame = null;
    this.fit();
  }

  /** Moves from what is on screen to this picture, starting at its `at`; without `animate`, shows it settled. */
  show(picture: Picture, { animate }: { animate: boolean }): void {
    this.picture = picture;
    if (!this.ready || !this.frame) return;
    const { theme, type, only } = this.ready;
    const sprites = compose({ picture, frame: this.frame, theme, type }, only !== undefined);
    if (animate) return this.displayList.change(sprites, picture.at);
    this.displayList.settle(sprites);
    this.seek(picture.at);
  }

  /** Draws the frame for this instant. Returns the next instant at which something moves, or null if nothing will. */
  seek(now: number): number | null {
    this.now = now;
    return this.displayList.seek(now);
  }

  /** When the last entrance or exit ends. A running clock does not count. */
  settledAt(): number {
    return Math.max(this.picture?.at ?? 0, this.displayList.settledAt());
  }

  /** The sounds that go with the movements planned from the picture's `at` on. */
  cues(): Cue[] {
    return this.displayList.cues(this.picture?.at ?? 0);
  }

  /** Resolves once the photos now on screen can be drawn, or have failed. */
  async loaded(): Promise<void> {
    await Promise.all([...this.canvas.querySelectorAll('img')].map((image) => image.decode().catch(() => undefined)));
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  protected override render() {
    return html`${this.canvas}`;
  }

  private fit(): void {
    if (!this.ready) return;
    const { clientWidth: width, clientHeight: height } = this;
    const frame = frameOf(this.ready.layout, this.ready.shape ?? (height > width ? 'tall' : 'wide'));
    const { w, h } = frame.canvas;
    const scale = Math.min(width / w, height / h);
    const transform = `translate(${(width - w * scale) / 2}px,${(height - h * scale) / 2}px) scale(${scale})`;
    Object.assign(this.canvas.style, { width: `${w}px`, height: `${h}px`, transform });
    if (frame.tall === this.frame?.tall) return;
    this.frame = frame;
    const { picture, now } = this;
    if (!picture) return;
    this.show(picture, { animate: false });
    this.seek(Math.max(now, picture.at));
  }
}

/** Two bundles on one page may each hold a copy of the class: the first one defined serves both. */
export function createCompositor(): Compositor {
  if (!customElements.get(TAG)) customElements.define(TAG, Compositor);
  return document.createElement(TAG) as Compositor;
}

async function decode(url: string | undefined): Promise<void> {
  if (!url) return;
  await Object.assign(new Image(), { src: url })
    .decode()
    .catch(() => undefined);
}
