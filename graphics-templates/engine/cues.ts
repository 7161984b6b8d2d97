export const SOUNDS = ['tile', 'clock', 'gong', 'buzzer', 'right', 'wrong'] as const;
export type Sound = (typeof SOUNDS)[number];

export interface Cue {
  sound: Sound;
  at: number;
}
