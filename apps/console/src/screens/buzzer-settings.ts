import { SEATS, type Seat } from '@dcdl/protocol';
import { confirmAction, t, toast, UiElement } from '@dcdl/ui';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { bindBuzzer, buzzerButton, buzzerKey } from '../buzzers/bindings.js';
import { controllers } from '../buzzers/controllers.js';
import { keyCap } from '../shortcuts/key-cap.js';
import { isNeededInRace } from '../shortcuts/shortcuts.js';

const LIT_MS = 600;
/** The console cannot be run without these. */
const RESERVED_KEYS = /^(Space|Enter|NumpadEnter|Tab|Shift|Control|Alt|Meta)/;

@customElement('dcdl-buzzer-settings')
export class BuzzerSettings extends UiElement {
  @state() private learning: Seat | null = null;
  @state() private lit: Seat | null = null;

  override connectedCallback(): void {
    super.connectedCallback();
    this.listen('buzzer-input', (event) => this.onInput(event));
    this.listen('gamepadconnected', () => this.requestUpdate());
    this.listen('gamepaddisconnected', () => this.requestUpdate());
  }

  override render(): TemplateResult {
    const names = controllers().map(({ id }) => id);
    return html`<section class="card stack">
      <div class="row">
        <h2 class="grow">${t({ fr: 'Buzzers de cette console', en: 'Buzzers at this console' })}</h2>
        <button type="button" class="small quiet" @click=${this.reset}>
          ${t({ fr: 'Réinitialiser', en: 'Reset' })}
        </button>
      </div>
      ${SEATS.map((seat) => this.renderSeat(seat))}
      <p class="muted">
        ${names.join(', ') || t({ fr: 'Aucune manette : branchez-la et appuyez sur un bouton.', en: 'No controller: plug one in and press a button.' })}
      </p>
    </section>`;
  }

  private renderSeat(seat: Seat): TemplateResult {
    const [pad, button] =
      buzzerButton(seat)
        ?.split(':')
        .map((index) => Number(index) + 1) ?? [];
    const place = SEATS.indexOf(seat) + 1;
    const controller = pad
      ? { fr: `manette ${pad}, bouton ${button}`, en: `controller ${pad}, button ${button}` }
      : {
          fr: `manette ${place}, ou bouton ${place} d’une seule`,
          en: `controller ${place}, or button ${place} of a single one`,
        };
    const learning = this.learning === seat;
    return html`<div class="row buzzer" data-seat=${seat}>
      <span class="lamp ${this.lit === seat ? 'lit' : ''}">${seat.toUpperCase()}</span>
      <span class="grow"
        >${keyCap(buzzerKey(seat))}
        <span class="muted">${SEATS.some(buzzerButton) && !pad ? null : t(controller)}</span></span
      >
      <button
        type="button"
        class="small"
        aria-pressed=${learning}
        @click=${() => (this.learning = learning ? null : seat)}
      >
        ${t(learning ? { fr: 'Appuyez sur le buzzer…', en: 'Press the buzzer…' } : { fr: 'Changer', en: 'Change' })}
      </button>
    </div>`;
  }

  private onInput(event: WindowEventMap['buzzer-input']): void {
    const { device, input, seat, chord = '' } = event.detail;
    const { learning } = this;
    if (!learning) return seat && this.light(seat);
    if (RESERVED_KEYS.test(input)) return;
    event.preventDefault();
    this.learning = null;
    if (input === 'Escape') return;
    if (isNeededInRace(chord))
      return toast(
        { fr: 'Cette touche sert déjà pendant un duel', en: 'That key is already in use during a duel' },
        'bad',
      );
    const taken = SEATS.some((other) => other !== learning && [buzzerKey(other), buzzerButton(other)].includes(input));
    if (taken)
      return toast(
        { fr: 'C’est déjà le buzzer de l’autre candidat', en: 'That is already the other contestant’s buzzer' },
        'bad',
      );
    bindBuzzer(learning, device, input);
    this.light(learning);
  }

  private light(seat: Seat): void {
    this.lit = seat;
    setTimeout(() => (this.lit = null), LIT_MS);
  }

  private async reset(): Promise<void> {
    const confirmed = await confirmAction(
      { fr: 'Réinitialiser les buzzers', en: 'Reset the buzzers' },
      {
        fr: 'Les touches et les boutons appris pour A et B sont oubliés.',
        en: 'The keys and buttons that were learnt for A and B are forgotten.',
      },
    );
    if (!confirmed) return;
    for (const seat of SEATS) for (const device of ['key', 'button'] as const) bindBuzzer(seat, device, '');
    this.requestUpdate();
  }
}
