import type { GraphicName, Picture } from '@dcdl/protocol';
import type { Typed } from '../fields/fields.js';
import { EMPTY_PICTURE, pictureFrom } from '../fields/picture.js';
import { examplesOf, stepCount } from '../fields/templates.js';
import { movedTo, readUpdate } from './update.js';

/** An exported graphic as its host has left it. */
export interface Cue {
  graphic: GraphicName;
  /** Null until data comes: the examples are shown meanwhile, so that a template can be lined up. */
  fields: Typed | null;
  /** While there is a whole picture, it stands in for the fields. */
  picture: Picture | null;
  /** Null while off air. */
  step: number | null;
  since: number;
}

export const newCue = (graphic: GraphicName, fields: Typed | null = null): Cue => ({
  graphic,
  fields,
  picture: null,
  step: null,
  since: 0,
});

/** Fields that the data leaves out stay as they were. It throws for data that any step could not show. */
export function updated(cue: Cue, data: unknown, at: number): Cue {
  const update = readUpdate(cue.graphic, data);
  if (!update) return cue;
  if ('picture' in update) return { ...cue, picture: movedTo(update.picture, at) };
  const fields = { ...cue.fields, ...update.fields };
  for (let step = 0; step < stepCount(cue.graphic); step++) pictureFrom(cue.graphic, fields, { step, since: at });
  return { ...cue, fields, picture: null };
}

/** A step that the graphic does not have takes it off air. */
export function stepped(cue: Cue, wanted: number | null, at: number): Cue {
  const step = wanted !== null && wanted >= 0 && wanted < stepCount(cue.graphic) ? wanted : null;
  return step === cue.step ? cue : { ...cue, step, since: at };
}

export function pictureOf({ graphic, fields, picture, step, since }: Cue, at: number): Picture {
  if (step === null) return { ...EMPTY_PICTURE, at };
  return { ...(picture ?? pictureFrom(graphic, fields ?? examplesOf(graphic), { step, since })), at };
}
