import {
  Audience,
  type Actor,
  type Draft,
  type DraftJudgement,
  type Envelope,
  type Insights,
  type Outcome,
  type Picture,
  type ShowSettings,
  type Studio,
  type StudioView,
} from '@dcdl/protocol';
import { insightsOf, judgeDraft, type GameState } from '@dcdl/rules';
import type { Dictionary } from '@dcdl/solver';
import { Controller, Param } from '@nestjs/common';
import { Dictionaries } from '../dictionaries/dictionaries.js';
import { Refused } from '../runtime/refused.js';
import { Caller } from '../http/caller.js';
import { orRefused } from '../http/outcome.js';
import { Input, Route } from '../http/route.js';
import { NO_GAME } from './live-studio.js';
import { Studios } from './studios.js';

@Controller()
export class StudiosController {
  constructor(
    private readonly studios: Studios,
    private readonly dictionaries: Dictionaries,
  ) {}

  @Route('GET /api/studios')
  list(): Studio[] {
    return this.studios.list();
  }

  @Route('POST /api/studios')
  create(@Input() studio: Studio): Promise<Studio> {
    return this.studios.create(studio);
  }

  @Route('GET /api/studios/:studio')
  view(@Param('studio') studio: string, @Caller() { role }: Actor): StudioView {
    return this.studios.get(studio).view(Audience.safeParse(role).data ?? 'air');
  }

  @Route('PUT /api/studios/:studio/settings')
  changeSettings(@Param('studio') studio: string, @Input() change: Partial<ShowSettings>): Promise<ShowSettings> {
    return this.studios.get(studio).changeSettings(change);
  }

  @Route('GET /api/studios/:studio/program')
  program(@Param('studio') studio: string): Picture {
    return this.studios.get(studio).picture('program');
  }

  @Route('POST /api/studios/:studio/commands')
  async command(
    @Param('studio') studio: string,
    @Input() envelope: Envelope,
    @Caller() actor: Actor,
  ): Promise<Outcome> {
    return orRefused(await this.studios.get(studio).submit(envelope, actor));
  }

  @Route('POST /api/studios/:studio/drafts')
  draft(@Param('studio') studio: string, @Input() draft: Draft): DraftJudgement {
    const { state, dictionary } = this.inPlay(studio);
    return judgeDraft(state, draft, dictionary);
  }

  @Route('GET /api/studios/:studio/insights')
  insights(@Param('studio') studio: string): Insights {
    const { state, dictionary } = this.inPlay(studio);
    return insightsOf(state, dictionary);
  }

  private inPlay(studio: string): { state: GameState; dictionary: Dictionary } {
    const state = this.studios.get(studio).game?.state;
    if (!state) throw Refused.by(409, NO_GAME);
    return { state, dictionary: this.dictionaries.get(state.setup.dictionary.name).dictionary };
  }
}
