import type { Seat } from '@dcdl/protocol';

/** The Gamepad API has no events for buttons. Browsers read the hardware every 4 ms. */
const POLL_MS = 4;
const IDLE_POLL_MS = 500;

export interface ButtonPress {
  /** As `buzzerButton` spells it. */
  button: string;
  /** With two controllers, each is a seat's buzzer; with one, its first two buttons are. */
  usualSeat: Seat | undefined;
  /** When the browser saw it, on the page's steady clock. */
  at: number;
}

/** Some browsers give controllers only to pages served over HTTPS or from this machine. */
export const controllers = (): Gamepad[] => (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);

/** Reports each button as it goes down, earliest first, for as long as the page lasts. */
export function watchControllers(onPress: (press: ButtonPress) => void): void {
  let held = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const poll = () => {
    const pads = controllers();
    const down = pads.flatMap(({ index, buttons, timestamp }, place) =>
      buttons.flatMap(({ pressed }, button) =>
        pressed
          ? [
              {
                button: `${index}:${button}`,
                usualSeat: (['a', 'b'] as const)[pads.length > 1 ? place : button],
                at: timestamp,
              },
            ]
          : [],
      ),
    );
    down
      .filter(({ button }) => !held.has(button))
      .sort((one, other) => one.at - other.at)
      .forEach(onPress);
    held = new Set(down.map(({ button }) => button));
    clearTimeout(timer);
    timer = setTimeout(poll, pads.length > 0 ? POLL_MS : IDLE_POLL_MS);
  };
  addEventListener('gamepadconnected', poll);
  poll();
}
