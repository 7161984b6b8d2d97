import { createCompositor, play, type Compositor } from '@dcdl/graphics';
import type { GraphicsAPI, ReturnPayload } from 'ograf';
import { examplesOf } from '../fields/templates.js';
import { newCue, updated } from '../playout/cue.js';
import type { ExportSettings } from '../playout/export-settings.js';
import { after, Timeline, type Action, type Scheduled } from './timeline.js';

type Params<Method extends keyof GraphicsAPI.Graphic> = Parameters<GraphicsAPI.Graphic[Method]>[0];

/** A renderer waits for an action, and may give up after 3 s. A longer movement goes on by itself. */
const LONGEST_WAIT_MS = 1500;

const OK = { statusCode: 200 };
const refusal = (error: unknown) => ({ statusCode: 400, statusMessage: (error as Error).message });

/** A graphic between `load` and `dispose`. */
interface Loaded {
  compositor: Compositor;
  timeline: Timeline;
  ready: Promise<void>;
  wake: () => void;
  /** Null in real time. Otherwise, where the renderer has gone to, and what it scheduled or called for. */
  reel: { position: number; scheduled: Scheduled[]; called: Scheduled[] } | null;
}

const newReel = () => ({ position: 0, scheduled: [], called: [] });

/** The class of one exported graphic. The renderer registers it, under a name of its own choice. */
export function graphicClass({ graphic, theme, layout }: ExportSettings): CustomElementConstructor {
  return class extends HTMLElement implements GraphicsAPI.Graphic {
    private loaded: Loaded | null = null;

    async load({ data, renderType }: Partial<Params<'load'>> = {}) {
      const compositor = createCompositor();
      let start = newCue(graphic, examplesOf(graphic));
      try {
        start = updated(start, data, renderType === 'non-realtime' ? 0 : performance.now());
      } catch (error) {
        return refusal(error);
      }
      fillingRoot(this).replaceChildren(compositor);
      const inRealTime = {
        seek: (now: number) => (this.loaded === loaded && !loaded.reel ? compositor.seek(now) : null),
      };
      const loaded: Loaded = {
        compositor,
        timeline: new Timeline(compositor, start),
        ready: compositor.configure({ theme, layout, only: graphic }),
        wake: play(inRealTime, () => performance.now()),
        reel: renderType === 'non-realtime' ? newReel() : null,
      };
      this.loaded = loaded;
      await loaded.ready;
      return OK;
    }

    async dispose() {
      this.loaded?.compositor.remove();
      this.loaded = null;
      return OK;
    }

    async playAction(params: Params<'playAction'> = {}) {
      const { step, ...status } = await this.act({ type: 'playAction', params });
      // The specification asks for no step at the end, which its types do not allow for.
      return { ...status, currentStep: (step ?? undefined) as number };
    }

    stopAction(params: Params<'stopAction'> = {}) {
      return this.statusOf({ type: 'stopAction', params });
    }

    updateAction(params: Params<'updateAction'>) {
      return this.statusOf({ type: 'updateAction', params });
    }

    customAction(params: Params<'customAction'>) {
      return this.statusOf({ type: 'customAction', params });
    }

    goToTime({ timestamp }: Params<'goToTime'>) {
      return this.once(async (loaded) => {
        if (!Number.isFinite(timestamp)) throw new Error('timestamp must be a number of milliseconds');
        loaded.reel = { ...(loaded.reel ?? newReel()), position: timestamp };
        await draw(loaded);
        return OK;
      });
    }

    setActionsSchedule({ schedule }: Params<'setActionsSchedule'>) {
      return this.once(async (loaded) => {
        const scheduled = [...schedule].sort((a, b) => a.timestamp - b.timestamp);
        // A faulty action is refused now, and not in the middle of a render.
        scheduled.reduce(after, loaded.timeline.start);
        loaded.reel = { ...(loaded.reel ?? newReel()), scheduled };
        await draw(loaded);
        return OK;
      });
    }

    private async statusOf(action: Action): Promise<ReturnPayload> {
      const { step, ...status } = await this.act(action);
      return status;
    }

    /** In real time, it resolves when the movement that it began is over, or is well under way. */
    private act(action: Action): Promise<ReturnPayload & { step?: number | null }> {
      return this.once(async (loaded) => {
        const { compositor, timeline, reel } = loaded;
        const called = { action, timestamp: reel?.position ?? performance.now() };
        const { step } = after(timeline.cue, called);
        if (reel) {
          reel.called.push(called);
          await draw(loaded);
        } else {
          timeline.perform(called);
          loaded.wake();
          await until(Math.min(compositor.settledAt(), called.timestamp + LONGEST_WAIT_MS));
          if (!loaded.reel) compositor.seek(performance.now());
        }
        return { ...OK, step };
      });
    }

    /** Calls that come while the graphic loads wait for it, in order. */
    private async once<T>(work: (loaded: Loaded) => Promise<T>): Promise<T | ReturnPayload> {
      const { loaded } = this;
      if (!loaded) return { statusCode: 409, statusMessage: 'the graphic is not loaded' };
      await loaded.ready;
      return work(loaded).catch(refusal);
    }
  };
}

/** A timer may fire a little early. */
async function until(instant: number): Promise<void> {
  while (performance.now() < instant) await new Promise((resolve) => setTimeout(resolve, instant - performance.now()));
}

function draw({ compositor, timeline, reel }: Loaded): Promise<void> {
  if (reel) timeline.goTo(reel.position, [...reel.scheduled, ...reel.called]);
  return compositor.loaded();
}

/** The element fills its container, unless the renderer styles it otherwise. */
function fillingRoot(element: HTMLElement): ShadowRoot {
  const root = element.shadowRoot ?? element.attachShadow({ mode: 'open' });
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(':host { position: absolute; inset: 0; pointer-events: none }');
  root.adoptedStyleSheets = [sheet];
  return root;
}
