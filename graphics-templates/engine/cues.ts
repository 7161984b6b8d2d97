export const SOUNDS = ['tile', 'clock', 'gong', 'buzzer', 'right', 'wrong'] as const;
export type Sound = (typeof SOUNDS)[number];

export interface Cue {
  sound: Sound;
  at: number;
}

/** The clock beats, and is heard, for this long before time is up. */
export const LAST_SECONDS = 5;
