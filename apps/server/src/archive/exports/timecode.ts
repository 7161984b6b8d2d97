import type { FrameRate } from '@dcdl/protocol';

const two = (value: number) => String(value).padStart(2, '0');

/** What the wall clock read, in milliseconds since midnight. */
export function sinceMidnight(at: number): number {
  const date = new Date(at);
  return ((date.getHours() * 60 + date.getMinutes()) * 60 + date.getSeconds()) * 1000 + date.getMilliseconds();
}

export const timeOfDay = (ms: number): string => new Date(ms).toISOString().slice(11, 23);

/** Time-of-day SMPTE timecode. 29.97 and 59.94 are drop-frame, and written with a semicolon. */
export function timecode(ms: number, rate: FrameRate): string {
  const nominal = Math.round(Number(rate));
  const drops = nominal !== Number(rate);
  let frames = Math.floor((ms * nominal) / (drops ? 1001 : 1000));
  if (drops) {
    // The first numbers of each minute are skipped, except in every tenth minute.
    const dropped = nominal / 15;
    const tenMinutes = nominal * 600 - dropped * 9;
    const minutes = Math.max(0, Math.floor(((frames % tenMinutes) - dropped) / (nominal * 60 - dropped)));
    frames += dropped * (9 * Math.floor(frames / tenMinutes) + minutes);
  }
  const seconds = Math.floor(frames / nominal);
  const clock = [Math.floor(seconds / 3600) % 24, Math.floor(seconds / 60) % 60, seconds % 60].map(two).join(':');
  return `${clock}${drops ? ';' : ':'}${two(frames % nominal)}`;
}
