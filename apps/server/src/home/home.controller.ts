import type { HomeMove, HomeOptions, HomeView, NewHomeGame } from '@dcdl/protocol';
import { Controller, Param, Req } from '@nestjs/common';
import type { Request } from 'express';
import { addressOf } from '../http/client-address.js';
import { Input, Route, Search } from '../http/route.js';
import { RateLimit } from '../runtime/rate-limit.js';
import { Refused } from '../runtime/refused.js';
import { Settings } from '../runtime/settings.js';
import { HomeGames } from './home-games.js';
import type { OpenHomeGame } from './open-home-game.js';

const TOO_FAST = new Refused(429, 'too-many-requests', {
  fr: 'trop de demandes : patientez un instant',
  en: 'too many requests: wait a moment',
});

/** These routes take no key, so each is rationed: for one address, and for the server that a studio may share. */
@Controller()
export class HomeController {
  private readonly starts = { each: new RateLimit(30, 150), all: new RateLimit(200, 400) };
  private readonly requests = { each: new RateLimit(200, 4), all: new RateLimit(800, 4) };

  constructor(
    private readonly games: HomeGames,
    private readonly settings: Settings,
  ) {}

  @Route('POST /api/home/games')
  async start(@Req() request: Request, @Input() options: HomeOptions): Promise<NewHomeGame> {
    await this.spend(this.starts, request);
    return this.games.start(options);
  }

  @Route('GET /api/home/games/:id')
  async view(
    @Req() request: Request,
    @Param('id') id: string,
    @Search() { after }: { after?: number },
  ): Promise<HomeView> {
    return (await this.admit(request, id)).view(after);
  }

  @Route('POST /api/home/games/:id/moves')
  async move(@Req() request: Request, @Param('id') id: string, @Input() move: HomeMove): Promise<HomeView> {
    return (await this.admit(request, id)).play(move);
  }

  private async spend({ each, all }: Record<'each' | 'all', RateLimit>, request: Request): Promise<void> {
    if (!((await each.allows(addressOf(request, this.settings))) && (await all.allows()))) throw TOO_FAST;
  }

  private async admit(request: Request, id: string): Promise<OpenHomeGame> {
    await this.spend(this.requests, request);
    return this.games.open(id, request.headers.authorization?.replace(/^Bearer +/i, '') ?? '');
  }
}
