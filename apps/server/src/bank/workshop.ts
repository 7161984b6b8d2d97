import type { Difficulty, FinalDraw, Format, Question, Refusal } from '@dcdl/protocol';
import { isRefusal, verifyFinalDraw, verifyQuestion, type GeneratedKind } from '@dcdl/rules';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import { Dictionaries } from '../dictionaries/dictionaries.js';
import { Refused } from '../http/refused.js';
import { JobThread } from '../runtime/job-thread.js';
import { Settings } from '../runtime/settings.js';
import type { QuestionJobs } from './questions.worker.js';

/**
 * Verifies, makes and rates questions. A game may be live, so searches run on another thread. Words are only looked
 * up, which is quick, and is done here with the judges' own lists.
 */
@Injectable()
export class Workshop implements OnModuleDestroy {
  private readonly thread = new JobThread<QuestionJobs>('questions');

  constructor(
    private readonly dictionaries: Dictionaries,
    private readonly settings: Settings,
  ) {}

  async verify(format: Format, question: Question): Promise<Question | Refusal> {
    if (question.prompt.kind !== 'sprint-numbers') return verifyQuestion(this.judgeOf(format), question);
    return this.thread.run('verify', { ...this.rulesOf(format), question });
  }

  verifyDraw(format: Format, letters: string): FinalDraw | Refusal {
    return verifyFinalDraw(this.judgeOf(format), letters);
  }

  async generate(format: Format, kind: GeneratedKind): Promise<Question> {
    return orThrow(await this.thread.run('generate', { ...this.rulesOf(format), kind }));
  }

  async generateFinal(format: Format): Promise<FinalDraw[]> {
    return orThrow(await this.thread.run('generateFinal', this.rulesOf(format)));
  }

  async rate({ prompt }: Question): Promise<Difficulty | null> {
    return prompt.kind === 'sprint-numbers' ? this.thread.run('rate', prompt) : null;
  }

  onModuleDestroy(): Promise<void> {
    return this.thread.close();
  }

  private judgeOf(format: Format) {
    return { format, dictionary: this.dictionaries.get(format.dictionary).dictionary };
  }

  private rulesOf(format: Format) {
    // Refuses a dictionary that is not there, in the user's words.
    this.dictionaries.get(format.dictionary);
    return { format, dataFolder: this.settings.dataFolder };
  }
}

function orThrow<Made extends object>(made: Made | Refusal): Made {
  if (isRefusal(made)) throw Refused.by(409, made);
  return made;
}
