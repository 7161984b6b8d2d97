import { readFormat, readFormats } from '@dcdl/formats';
import { Slug, type Format } from '@dcdl/protocol';
import { Injectable } from '@nestjs/common';
import { Refused } from '../http/refused.js';
import { validate } from '../http/validate.js';
import { Settings } from '../runtime/settings.js';

/** Read at each use, so that a file dropped into the data folder needs no restart. */
@Injectable()
export class Formats {
  constructor(private readonly settings: Settings) {}

  all(): ReturnType<typeof readFormats> {
    return readFormats(this.settings.dataFolder);
  }

  get(id: string): Format {
    // An id, never a path.
    const slug = validate(Slug, id);
    try {
      return readFormat(slug, this.settings.dataFolder);
    } catch (error) {
      const { message } = error as Error;
      throw new Refused(400, 'bad-format', { fr: `format refusé : ${message}`, en: message });
    }
  }
}
