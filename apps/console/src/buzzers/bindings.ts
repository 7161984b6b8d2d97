import type { Seat } from '@dcdl/protocol';
import { recall, remember } from '@dcdl/ui';

// This browser's own settings: a buzzer is plugged into one machine.

const USUAL_KEYS: Record<Seat, string> = { a: 'ArrowLeft', b: 'ArrowRight' };
const chosen = new Map<string, string>();

const setting = (name: string) => chosen.get(name) ?? (recall(name) || undefined);

/** A key's `code`, which is the same on any layout. */
export const buzzerKey = (seat: Seat): string => setting(`buzzer.key.${seat}`) || USUAL_KEYS[seat];

/** A controller's index and a button's, as "0:3"; undefined until one is learnt. */
export const buzzerButton = (seat: Seat): string | undefined => setting(`buzzer.button.${seat}`) || undefined;

/** An empty input brings back the usual one. */
export function bindBuzzer(seat: Seat, device: 'key' | 'button', input: string): void {
  chosen.set(`buzzer.${device}.${seat}`, input);
  remember(`buzzer.${device}.${seat}`, input);
}
