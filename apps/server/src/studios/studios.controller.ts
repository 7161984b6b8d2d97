import {
  Audience,
  Draft,
  DraftJudgement,
  Envelope,
  Insights,
  Outcome,
  Picture,
  Studio,
  StudioView,
  type Actor,
  type Role,
} from '@dcdl/protocol';
import { insightsOf, judgeDraft, type GameState } from '@dcdl/rules';
import type { Dictionary } from '@dcdl/solver';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Dictionaries } from '../dictionaries/dictionaries.js';
import { Refused } from '../http/refused.js';
import { Caller, Input, Route } from '../http/route.js';
import { NO_GAME } from './live-studio.js';
import { Studios } from './studios.js';

const PLAYERS: Role[] = ['judge', 'podium-a', 'podium-b'];

/** Any other refusal is a conflict with the state of the game. */
const STATUS: Record<string, number> = {
  forbidden: 403,
  'no-basis': 400,
  'database-unreachable': 503,
  'disk-full': 503,
  standby: 503,
  internal: 500,
};

/** An outcome over HTTP, where a refusal is an error. */
export function orRefused(outcome: Outcome): Outcome {
  if (!outcome.ok) throw Refused.by(STATUS[outcome.reason] ?? 409, outcome);
  return outcome;
}

@Controller()
export class StudiosController {
  constructor(
    private readonly studios: Studios,
    private readonly dictionaries: Dictionaries,
  ) {}

  @Route({ method: 'GET', path: '/api/studios', summary: 'The studios', roles: [], response: z.array(Studio) })
  list(): Studio[] {
    return this.studios.list();
  }

  @Route({
    method: 'POST',
    path: '/api/studios',
    summary: 'Makes a studio, with an output of its own',
    roles: [],
    body: Studio,
    response: Studio,
  })
  create(@Input() studio: Studio): Promise<Studio> {
    return this.studios.create(studio);
  }

  @Route({
    method: 'GET',
    path: '/api/studios/:studio',
    summary: 'A studio and its game, as the key’s role may see them',
    roles: [...PLAYERS, 'host', 'graphics'],
    response: StudioView,
  })
  view(@Param('studio') studio: string, @Caller() { role }: Actor): StudioView {
    return this.studios.get(studio).view(Audience.safeParse(role).data ?? 'air');
  }

  @Route({
    method: 'GET',
    path: '/api/studios/:studio/program',
    summary: 'What is on air',
    roles: 'public',
    response: Picture,
  })
  program(@Param('studio') studio: string): Picture {
    return this.studios.get(studio).picture('program');
  }

  @Route({
    method: 'POST',
    path: '/api/studios/:studio/commands',
    summary: 'Sends a command',
    roles: PLAYERS,
    body: Envelope,
    response: Outcome,
  })
  async command(
    @Param('studio') studio: string,
    @Input() envelope: Envelope,
    @Caller() actor: Actor,
  ): Promise<Outcome> {
    return orRefused(await this.studios.get(studio).submit(envelope, actor));
  }

  @Route({
    method: 'POST',
    path: '/api/studios/:studio/drafts',
    summary: 'Judges text that is still being typed; records nothing',
    roles: ['judge'],
    body: Draft,
    response: DraftJudgement,
  })
  draft(@Param('studio') studio: string, @Input() draft: Draft): DraftJudgement {
    const { state, dictionary } = this.inPlay(studio);
    return judgeDraft(state, draft, dictionary);
  }

  @Route({
    method: 'GET',
    path: '/api/studios/:studio/insights',
    summary: 'Every solution or word of the draw in play, and the nearest results',
    roles: ['judge'],
    response: Insights,
  })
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
