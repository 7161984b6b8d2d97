import {
  Episode,
  EpisodeChange,
  EpisodeDetails,
  EpisodeSummary,
  FillEpisode,
  Outcome,
  SlotEntry,
  StartEpisode,
  type Actor,
} from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Caller, Input, Route } from '../http/route.js';
import { orRefused } from '../studios/studios.controller.js';
import { EpisodeStarter } from './episode-starter.js';
import { EpisodeStore } from './episode-store.js';
import { Episodes } from './episodes.js';

@Controller()
export class EpisodesController {
  constructor(
    private readonly store: EpisodeStore,
    private readonly episodes: Episodes,
    private readonly starter: EpisodeStarter,
  ) {}

  @Route({
    method: 'GET',
    path: '/api/episodes',
    summary: 'The episodes to come, then the last 50 that were played',
    roles: [],
    response: z.array(EpisodeSummary),
  })
  list(): Promise<EpisodeSummary[]> {
    return this.store.list();
  }

  @Route({
    method: 'POST',
    path: '/api/episodes',
    summary: 'Plans an episode, with empty slots',
    roles: [],
    body: EpisodeDetails,
    response: Episode,
  })
  create(@Input() details: EpisodeDetails): Promise<Episode> {
    return this.episodes.create(details);
  }

  @Route({
    method: 'GET',
    path: '/api/episodes/:id',
    summary: 'An episode with its questions and their answers',
    roles: [],
    response: Episode,
  })
  get(@Param('id') id: string): Promise<Episode> {
    return this.episodes.get(id);
  }

  @Route({
    method: 'PUT',
    path: '/api/episodes/:id',
    summary: 'Changes an episode’s title, day, format or contestants',
    roles: [],
    body: EpisodeChange,
    response: Episode,
  })
  update(@Param('id') id: string, @Input() details: EpisodeChange): Promise<Episode> {
    return this.episodes.update(id, details);
  }

  @Route({
    method: 'DELETE',
    path: '/api/episodes/:id',
    summary: 'Deletes an episode, which frees its questions',
    roles: [],
    response: EpisodeSummary,
  })
  remove(@Param('id') id: string): Promise<EpisodeSummary> {
    return this.episodes.remove(id);
  }

  @Route({
    method: 'PUT',
    path: '/api/episodes/:id/slots/:slot',
    summary: 'Fills a slot with something generated, from the bank or typed, once verified',
    roles: [],
    body: SlotEntry,
    response: Episode,
  })
  put(@Param('id') id: string, @Param('slot') slot: string, @Input() entry: SlotEntry): Promise<Episode> {
    return this.episodes.put(id, slot, entry);
  }

  @Route({
    method: 'DELETE',
    path: '/api/episodes/:id/slots/:slot',
    summary: 'Empties a slot',
    roles: [],
    response: Episode,
  })
  clear(@Param('id') id: string, @Param('slot') slot: string): Promise<Episode> {
    return this.episodes.put(id, slot, null);
  }

  @Route({
    method: 'POST',
    path: '/api/episodes/:id/fill',
    summary: 'Generates content for every empty slot',
    roles: [],
    body: FillEpisode,
    response: Episode,
  })
  fill(@Param('id') id: string, @Input() wish: FillEpisode): Promise<Episode> {
    return this.episodes.fill(id, wish);
  }

  @Route({
    method: 'POST',
    path: '/api/studios/:studio/episodes/:id/start',
    summary: 'Starts an episode’s game, or a rehearsal of it',
    roles: [],
    body: StartEpisode,
    response: Outcome,
  })
  async start(
    @Param('studio') studio: string,
    @Param('id') id: string,
    @Input() options: StartEpisode,
    @Caller() actor: Actor,
  ): Promise<Outcome> {
    return orRefused(await this.starter.start(studio, id, options, actor));
  }
}
