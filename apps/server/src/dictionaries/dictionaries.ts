import { loadDictionary } from '@dcdl/lexicon';
import type { Context } from '@dcdl/rules';
import { Injectable } from '@nestjs/common';
import { Refused } from '../http/refused.js';
import { Settings } from '../runtime/settings.js';

@Injectable()
export class Dictionaries {
  constructor(private readonly settings: Settings) {}

  get(name: string): Pick<Context, 'dictionary' | 'baseDictionary'> {
    try {
      const dictionary = loadDictionary(name, this.settings.dataFolder);
      return { dictionary, baseDictionary: dictionary };
    } catch (error) {
      const { message } = error as Error;
      throw new Refused(400, 'no-such-dictionary', { fr: `dictionnaire introuvable : ${name}`, en: message });
    }
  }
}
