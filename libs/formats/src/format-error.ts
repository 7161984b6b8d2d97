import type { Wording } from '@dcdl/protocol';

/** Why a format cannot be used. */
export class FormatError extends Error {
  constructor(readonly wording: Wording) {
    super(wording.en);
  }

  static inFile(file: string, { fr, en }: Wording): FormatError {
    return new FormatError({ fr: `${file} : ${fr}`, en: `${file}: ${en}` });
  }
}
