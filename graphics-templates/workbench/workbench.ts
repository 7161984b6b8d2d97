// Any graphic with sample data, at any instant. The address keeps the choices, so that a reload on save loses none.
import { GRAPHICS, LAYOUTS, type Theme, type ThemeEntry } from '@dcdl/protocol';
import { html, render } from 'lit';
import { createCompositor } from '../engine/compositor.js';
import { sampleOnAir, samplePicture } from '../samples/index.js';

const HOLD_MS = 1000;
const EXIT_MS = 500;

async function fetched<T>(path: string): Promise<T> {
  const response = await fetch(path);
  if (!response.ok) throw new Error(await response.text());
  return response.json() as Promise<T>;
}

const themes = (await fetched<ThemeEntry[]>('/api/themes')).filter(({ problem }) => !problem).map(({ name }) => name);
const CHOICES = {
  graphic: GRAPHICS,
  company: ['as in a game', 'alone'],
  layout: LAYOUTS,
  shape: ['wide', 'tall'],
  theme: themes,
  over: ['two-shot', 'close-up'],
} as const;

const query = new URLSearchParams(location.search);
const chosen = <T extends string>(name: string, values: readonly T[]) =>
  values.find((value) => value === query.get(name)) ?? values[0];
const [form, stage] = [document.querySelector('form'), document.querySelector('main')];
const [graphic = 'clock', layout = 'lower'] = [chosen('graphic', GRAPHICS), chosen('layout', LAYOUTS)];
const picture = chosen('company', CHOICES.company) === 'alone' ? samplePicture(graphic) : sampleOnAir(graphic);
const blank = { ...picture, graphics: [] };

const compositor = createCompositor();
stage?.classList.add(chosen('shape', CHOICES.shape) ?? '', chosen('over', CHOICES.over) ?? '');
stage?.append(compositor);
await compositor.configure({ layout, theme: await fetched<Theme>(`/api/themes/${chosen('theme', themes)}`) });

function enter(): void {
  compositor.show(blank, { animate: false });
  compositor.show(picture, { animate: true });
}
enter();
const exitsAt = graphic === 'clock' ? 31_000 : Math.ceil(compositor.settledAt()) + HOLD_MS;
let [time, playing] = [0, false];

function goTo(instant: number): void {
  if (time >= exitsAt && instant < exitsAt) enter();
  if (time < exitsAt && instant >= exitsAt) compositor.show({ ...blank, at: exitsAt }, { animate: true });
  compositor.seek((time = instant));
  if (form) render(controls(), form);
}

function play(): void {
  const start = performance.now() - (time < exitsAt ? time : 0);
  const frame = () => {
    if (playing) requestAnimationFrame(frame);
    goTo((performance.now() - start) % (exitsAt + EXIT_MS));
  };
  playing = !playing;
  if (playing) frame();
}

function choose({ target }: Event): void {
  if (!(target instanceof HTMLSelectElement || target instanceof HTMLInputElement)) return;
  query.set(target.name, target.value);
  if (target.name === 'graphic') query.delete('time');
  history.replaceState(null, '', `?${query}`);
  if (target.name !== 'time') location.reload();
}

const controls = () =>
  html`${Object.entries(CHOICES).map(
      ([name, values]) =>
        html`<select name=${name} aria-label=${name} @change=${choose}>
          ${values.map((value) => html`<option ?selected=${value === query.get(name)}>${value}</option>`)}
        </select>`,
    )}
    <button type="button" @click=${play}>${playing ? 'Pause' : 'Play'}</button>
    <input
      type="range"
      name="time"
      aria-label="time"
      max=${exitsAt + EXIT_MS}
      step="20"
      .value=${String(time)}
      @input=${({ target }: Event) => target instanceof HTMLInputElement && goTo(target.valueAsNumber)}
      @change=${choose}
    />
    <output>${(time / 1000).toFixed(2)} s</output>`;

goTo(Number(query.get('time')) || exitsAt - HOLD_MS);
