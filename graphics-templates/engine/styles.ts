import { css } from 'lit';

export const compositorStyles = css`
  :host {
    all: initial;
    position: absolute;
    inset: 0;
    overflow: hidden;
    visibility: inherit;
    pointer-events: none;
  }
  * {
    box-sizing: border-box;
  }
  .canvas {
    position: absolute;
    overflow: hidden;
    transform-origin: 0 0;
    color: var(--ink);
    text-rendering: geometricPrecision;
  }
  .piece {
    position: absolute;
    top: 0;
    left: 0;
    contain: layout size style;
  }
  .fill {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    text-align: center;
  }
  .fill.left {
    justify-content: flex-start;
    text-align: left;
  }
  .fill.right {
    justify-content: flex-end;
    text-align: right;
  }
  .type {
    position: relative;
    flex: none;
    white-space: pre;
  }
  .title {
    font: var(--title-font);
    top: var(--title-shift);
  }
  .text {
    font: var(--text-font);
    top: var(--text-shift);
  }
  .tiles {
    font: var(--tiles-font);
    top: var(--tiles-shift);
  }
  .figures {
    font: var(--figures-font);
    top: var(--figures-shift);
  }
`;
