import { render } from 'lit';
import type { Piece } from './piece.js';

/** A piece's element. It touches only what has changed: most pieces outlive a picture, and stand still in a frame. */
export class Sprite {
  readonly element = Object.assign(document.createElement('div'), { className: 'piece' });
  private piece: Piece | undefined;
  private dial: number | undefined;
  private readonly style: Record<string, string> = {};

  draw(piece: Piece, style: Record<string, string>, dial: number): void {
    const { element } = this;
    if (piece !== this.piece) this.dress(piece);
    for (const [name, value] of Object.entries(style)) {
      if (this.style[name] !== value) element.style.setProperty(name, (this.style[name] = value));
    }
    if (dial !== this.dial) piece.dial?.paint(element, (this.dial = dial));
  }

  private dress(piece: Piece): void {
    const [{ element }, before] = [this, this.piece];
    this.piece = piece;
    if (!isAlike(piece.look, before?.look) || piece.dial?.subject !== before?.dial?.subject) {
      render(piece.look, element);
      this.dial = undefined;
    }
    if (isAlike(piece.data, before?.data)) return;
    for (const name of Object.keys(before?.data ?? {})) element.removeAttribute(`data-${name}`);
    Object.assign(element.dataset, piece.data);
  }
}

function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [these, those] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const keys = Object.keys(these);
  return keys.length === Object.keys(those).length && keys.every((key) => isAlike(these[key], those[key]));
}
