import type { PromptOf } from '@dcdl/protocol';
import { t } from '@dcdl/ui';
import { themeOf } from '../parts/tiles.js';
import type { QuestionModule } from './kind.js';

export const spellingDuel: QuestionModule<PromptOf<'duel-spelling'>> = {
  show: () => themeOf(t({ fr: 'Épelez le mot annoncé', en: 'Spell the word that is read out' })),
  pad: () => ({ kind: 'spelling' }),
};
