import type { Compositor } from '@dcdl/graphics';
import type { GraphicsAPI } from 'ograf';
import { EMPTY_PICTURE } from '../fields/picture.js';
import { pictureOf, stepped, updated, type Cue } from '../playout/cue.js';

export type Scheduled = Parameters<GraphicsAPI.Graphic['setActionsSchedule']>[0]['schedule'][number];
export type Action = Scheduled['action'];

/** It throws for an action that cannot be carried out. */
export function after(cue: Cue, { timestamp, action }: Scheduled): Cue {
  switch (action.type) {
    case 'updateAction':
      return updated(cue, action.params.data, timestamp);
    case 'playAction':
      // Off air counts as the step before the first.
      return stepped(cue, action.params?.goto ?? (cue.step ?? -1) + (action.params?.delta ?? 1), timestamp);
    case 'stopAction':
      return stepped(cue, null, timestamp);
    default:
      throw new Error('this graphic has no custom actions');
  }
}

/** Carries out actions on a compositor: as they come, or from a list, up to any instant and in any order. */
export class Timeline {
  cue: Cue;
  private done: Scheduled[] | null = null;

  constructor(
    private readonly compositor: Compositor,
    readonly start: Cue,
  ) {
    this.cue = start;
  }

  perform(scheduled: Scheduled): void {
    this.cue = after(this.cue, scheduled);
    const animate = !scheduled.action.params?.skipAnimation;
    this.compositor.show(pictureOf(this.cue, scheduled.timestamp), { animate });
  }

  /** Draws the instant. Unless the actions due by then only add to those done, they are all played again. */
  goTo(instant: number, actions: Scheduled[]): void {
    const due = actions.filter(({ timestamp }) => timestamp <= instant).sort((a, b) => a.timestamp - b.timestamp);
    if (!this.done?.every((scheduled, index) => scheduled === due[index])) {
      this.compositor.show(EMPTY_PICTURE, { animate: false });
      this.cue = this.start;
      this.done = [];
    }
    for (const scheduled of due.slice(this.done.length)) this.perform(scheduled);
    this.done = due;
    this.compositor.seek(instant);
  }
}
