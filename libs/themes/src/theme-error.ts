import type { Wording } from '@dcdl/protocol';

/** Why a theme cannot be used. */
export class ThemeError extends Error {
  readonly wording: Wording;

  constructor(
    readonly reason: 'unknown-theme' | 'broken-theme',
    name: string,
    cause: Wording,
  ) {
    const wording = { fr: `Thème « ${name} » : ${cause.fr}`, en: `Theme "${name}": ${cause.en}` };
    super(wording.en);
    this.wording = wording;
  }
}
