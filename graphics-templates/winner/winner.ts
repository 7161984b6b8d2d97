import { SEATS, type GameView } from '@dcdl/protocol';
import { css, html } from 'lit';
import { card } from '../parts/card.js';
import { counter, label } from '../parts/lettering.js';
import { block, panel, styleOf } from '../parts/plates.js';
import { centred, columns, inset, mirrored, rows, type Box } from '../engine/box.js';
import { BEAT, type Sprite } from '../engine/sprite.js';
import { say, type Graphic, type Scene } from '../engine/scene.js';

const SPARKS = Array.from({ length: 36 }, (_, index) => ({
  // The golden angle scatters them evenly, with no randomness.
  angle: index * 2.39996,
  reach: 0.45 + ((index * 7) % 12) / 22,
  tone: ['accent', 'tile', 'a', 'accent', 'b'][index % 5],
}));

/** Little tiles that burst from behind the name, and are gone. */
function confetti(box: Box): Sprite {
  const paint = (element: HTMLElement, flown: number) =>
    element.querySelectorAll<HTMLElement>('.spark').forEach(({ style }, index) => {
      const { angle = 0, reach = 0 } = SPARKS[index] ?? {};
      const [x, y] = [(Math.cos(angle) * box.w) / 2, (Math.sin(angle) * box.h) / 2].map((far) => far * reach * flown);
      style.transform = `translate(${x}px,${y}px) rotate(${angle * flown * 9}deg)`;
      style.opacity = String(Math.min(flown * 8, (1 - flown) * 6, 1));
    });
  const look = html`<div class="fill">${SPARKS.map(({ tone }) => html`<i class="spark tone-${tone}"></i>`)}</div>`;
  const dial = { from: 0, value: 1, beat: BEAT.draw, duration: 2000, ease: 'power3.out', paint };
  return { key: 'confetti', box, look, entrance: 'fade', beat: BEAT.content, dial, data: { part: 'ornament' } };
}

/** Rays that fan out behind the name. */
function rays(box: Box): Sprite {
  const paint = (element: HTMLElement, spread: number) =>
    styleOf(element, '.rays', { transform: `rotate(${(spread - 1) * 40}deg)`, opacity: String(spread * 0.2) });
  const look = html`<div class="fill halo"><i class="rays"></i></div>`;
  const dial = { from: 0, value: 1, beat: BEAT.draw, duration: 2600, ease: 'power2.out', paint };
  return { key: 'rays', box, look, entrance: 'fade', beat: BEAT.content, dial, data: { part: 'ornament' } };
}

function scores(scene: Scene, game: GameView, line: Box): Sprite[] {
  const [half] = columns(line, [0, 0], 12);
  const [name, score] = columns(half, [0, 140]);
  return SEATS.flatMap((seat) => {
    const own = (part: Box) => (seat === 'a' ? part : mirrored(part, line));
    const align = seat === 'a' ? 'right' : 'left';
    const figure = { size: 64, ink: 'onSeat', from: 0, countsAt: BEAT.content + 100, data: { score: seat } } as const;
    return [
      block(`line ${seat}`, own(half), 'well'),
      label(scene, `name ${seat}`, own(inset(name, 22, 4)), game.contestants[seat].name, {
        size: 40,
        align,
        data: { name: seat },
      }),
      block('ground', own(score), seat),
      counter(scene, `score ${seat}`, own(inset(score, 10, 0)), game.total[seat], figure),
    ];
  });
}

/** The prize is the finalist's, who is named when a correction has since given the game to the other. */
function featOf(scene: Scene, { match, final, winner, wonOnTieBreak, contestants }: GameView): string {
  const parts = [say(scene, match.winner && match.winsNeeded > 1 ? 'matchWinner' : 'winner')];
  if (wonOnTieBreak) parts.push(say(scene, 'tieBreak'));
  if (final && final.euros > 0) {
    const prize = say(scene, 'money', { n: final.euros });
    parts.push(final.seat === winner ? prize : `${contestants[final.seat].name} : ${prize}`);
  }
  return parts.join('  ·  ');
}

export const winner: Graphic = {
  sprites(scene) {
    const { game } = scene;
    if (!game) return [];
    const seat = game.winner;
    return card(scene, { w: 1180, h: scene.frame.full ? 430 : 330 }, (inner) => {
      const [name, ribbon, line] = rows(inner, [0, 58, 84], 20);
      const headline = {
        size: name.h * 0.86,
        entrance: 'pop',
        beat: BEAT.draw,
        sound: 'right',
        data: { part: 'winner' },
      } as const;
      const text = featOf(scene, game);
      const banner = centred(ribbon, Math.min(ribbon.w, scene.type.widthOf(text, 'title', 38) + 90));
      if (!seat) {
        const above = { ...name, h: name.h + 78 };
        return [label(scene, 'draw', above, say(scene, 'draw'), headline), ...scores(scene, game, line)];
      }
      return [
        rays(inset({ ...inner, h: inner.h - line.h }, -20)),
        confetti(inner),
        label(scene, 'winner', inset(name, 24, 0), game.contestants[seat].name, headline),
        panel('ribbon', banner, { tone: 'accent', beat: BEAT.draw + 250 }),
        label(scene, 'feat', inset(banner, 20, 0), text, { size: 38, ink: 'onAccent', beat: BEAT.draw + 400 }),
        ...scores(scene, game, line),
      ];
    });
  },

  styles: css`
    .halo {
      overflow: hidden;
      -webkit-mask: radial-gradient(closest-side, #000 25%, #0000);
    }
    .rays {
      flex: none;
      width: 1300px;
      height: 1300px;
      background: repeating-conic-gradient(var(--accent) 0.4deg 5deg, #0000 5.4deg 12deg);
    }
    .flat .rays {
      display: none;
    }
    .spark {
      position: absolute;
      width: 18px;
      height: 22px;
      border-radius: calc(var(--round) * 4);
      background: var(--tone);
    }
  `,
};
