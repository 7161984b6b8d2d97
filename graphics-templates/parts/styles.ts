import { css, unsafeCSS } from 'lit';

/** Each tone is a ground and the ink that reads on it. */
const TONES = {
  panel: 'ink',
  well: 'ink',
  accent: 'onAccent',
  tile: 'onTile',
  a: 'onSeat',
  b: 'onSeat',
  right: 'onVerdict',
  wrong: 'onVerdict',
};
export type Tone = keyof typeof TONES;

const tones = Object.entries(TONES).map(([tone, ink]) => `.tone-${tone}{--tone:var(--${tone});color:var(--${ink})}`);

export const partStyles = css`
  ${unsafeCSS(tones.join(''))}
  .canvas {
    --gloss: linear-gradient(#ffffff26, #ffffff05 48%, #0000001f);
    --shadow: 0 4px 10px #00000047;
    --rim: 1.5px;
  }
  .flat {
    --gloss: none;
    --rim: 3px;
  }
  .split-flap {
    --gloss: linear-gradient(#ffffff0d, #00000026);
    --rim: 3px;
  }
  .flat,
  .hard-edges {
    --shadow: 0 0 #0000;
  }
  .panel,
  .block {
    overflow: hidden;
    border-radius: calc(var(--round) * 18);
    background: var(--gloss), var(--tone);
  }
  .panel {
    box-shadow:
      inset 0 0 0 var(--rim) var(--edge),
      var(--shadow);
  }
  .block {
    border-radius: calc(var(--round) * 12);
  }
  .gloss .panel.tone-panel {
    background:
      linear-gradient(#0000, #00000038), radial-gradient(70% 130% at 50% -25%, var(--glow), #0000), var(--tone);
  }
  .gloss .lit::after {
    content: '';
    position: absolute;
    inset: 0;
    background:
      linear-gradient(90deg, #0000 6%, var(--accent) 35% 65%, #0000 94%) bottom / 100% 4px no-repeat,
      linear-gradient(90deg, #fff0 10%, #ffffffb0, #fff0 90%) top / 100% 2px no-repeat;
  }
  .split-flap .lit::after {
    content: '';
    position: absolute;
    inset: 6px;
    border: 2px solid var(--b);
    border-radius: calc(var(--round) * 8);
  }
  .socket {
    border-radius: calc(var(--round) * var(--size) * 0.15);
    background: var(--well);
  }
  .ghost {
    border-radius: calc(var(--round) * 6);
    background: var(--well);
  }
  .block.tone-well {
    background: var(--tone);
  }
  .sheen {
    position: absolute;
    inset: 0;
    opacity: 0;
    background: linear-gradient(105deg, #fff0 35%, #ffffff30 50%, #fff0 65%);
  }
  .flat .sheen {
    display: none;
  }
  .face,
  .back {
    border-radius: calc(var(--round) * var(--size) * 0.13);
    background: var(--gloss), var(--tone);
  }
  .gloss .face,
  .gloss .back {
    padding-bottom: calc(var(--size) * 0.04px);
    box-shadow:
      inset 0 calc(var(--size) * -0.055px) 0 #00000030,
      inset 0 1.5px 0 #ffffff59;
  }
  .back {
    --tone: var(--tileBack);
  }
  .gloss .back::after {
    content: '';
    width: calc(var(--size) * 0.26px);
    height: calc(var(--size) * 0.26px);
    border: calc(var(--size) * 0.035px) solid #ffffff4d;
    border-radius: 18%;
    transform: rotate(45deg);
  }
  .split-flap .face,
  .split-flap .back {
    background: linear-gradient(#ffffff1f, #ffffff0a 50%, #0000 50%, #ffffff0d), var(--tone);
    box-shadow: 0 0 0 2px #000;
  }
  .split-flap .face::after,
  .split-flap .back::after {
    content: '';
    position: absolute;
    inset: 49.2% 0;
    background: #000000a6;
  }
  .split-flap .figures {
    -webkit-text-stroke: 0.04em;
  }
  .disc {
    border-radius: 50%;
    background: var(--gloss), var(--tone);
  }
  .icon {
    width: 62%;
    height: 62%;
    fill: none;
    stroke: currentColor;
    stroke-width: 3.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .reel {
    position: relative;
    flex: 1;
    height: 100%;
  }
  .picture {
    position: absolute;
    width: 100%;
    height: 100%;
    object-fit: contain;
  }
  .backdrop {
    background:
      radial-gradient(75% 70% at 50% 108%, var(--glow), #0000),
      radial-gradient(50% 45% at 100% 0%, var(--panel), #0000), radial-gradient(50% 45% at 0% 0%, var(--panel), #0000),
      var(--backdrop);
  }
  .backdrop i {
    position: absolute;
    border: 3px solid var(--ink);
    border-radius: calc(var(--round) * 44);
    opacity: 0.07;
  }
  .flat .backdrop i,
  .split-flap .backdrop i {
    display: none;
  }
  .split-flap .backdrop::after {
    content: '';
    position: absolute;
    inset: 58% 0 20%;
    opacity: 0.3;
    background: linear-gradient(var(--accent) 26%, #0000 0 37%, var(--b) 0 63%, #0000 0 74%, var(--wrong) 0);
  }
`;
