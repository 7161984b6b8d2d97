import { render } from 'lit';
import type { Sprite } from './sprite.js';

/** A sprite's element. It touches only what has changed: most sprites outlive a picture, and stand still in a frame. */
export class SpriteElement {
  readonly element = Object.assign(document.createElement('div'), { className: 'piece' });
  private sprite: Sprite | undefined;
  private dial: number | undefined;
  private readonly style: Record<string, string> = {};

  draw(sprite: Sprite, style: Record<string, string>, dial: number): void {
    const { element } = this;
    if (sprite !== this.sprite) this.dress(sprite);
    for (const [name, value] of Object.entries(style)) {
      if (this.style[name] !== value) element.style.setProperty(name, (this.style[name] = value));
    }
    if (dial !== this.dial) sprite.dial?.paint(element, (this.dial = dial));
  }

  private dress(sprite: Sprite): void {
    const [{ element }, before] = [this, this.sprite];
    this.sprite = sprite;
    if (!isAlike(sprite.look, before?.look) || sprite.dial?.subject !== before?.dial?.subject) {
      render(sprite.look, element);
      this.dial = undefined;
    }
    if (isAlike(sprite.data, before?.data)) return;
    for (const name of Object.keys(before?.data ?? {})) element.removeAttribute(`data-${name}`);
    Object.assign(element.dataset, sprite.data);
  }
}

function isAlike(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  const [these, those] = [one as Record<string, unknown>, other as Record<string, unknown>];
  const keys = Object.keys(these);
  return keys.length === Object.keys(those).length && keys.every((key) => isAlike(these[key], those[key]));
}
