import { HomeMove, HomeOptions, HomeView, NewHomeGame } from '@dcdl/protocol';
import { Controller, Param, Req } from '@nestjs/common';
import type { Request } from 'express';
import { z } from 'zod';
import { Input, Route, Search } from '../http/route.js';
import { Allowance } from './allowance.js';
import { HomeGames } from './home-games.js';
import type { HomeTable } from './home-table.js';

const Watch = z.object({ after: z.coerce.number().int().min(0).optional() });

/** These routes take no key, so each is rationed: for one address, and for the server that a studio may share. */
@Controller()
export class HomeController {
  private readonly starts = { each: new Allowance(30, 1 / 5), all: new Allowance(200, 1 / 2) };
  private readonly requests = { each: new Allowance(200, 50), all: new Allowance(800, 200) };

  constructor(private readonly games: HomeGames) {}

  @Route({
    method: 'POST',
    path: '/api/home/games',
    summary: 'Starts a home game or a practice round, and gives its token',
    roles: 'public',
    body: HomeOptions,
    response: NewHomeGame,
  })
  start(@Req() request: Request, @Input() options: HomeOptions): Promise<NewHomeGame> {
    this.starts.each.spend(request.socket.remoteAddress);
    this.starts.all.spend();
    return this.games.start(options);
  }

  @Route({
    method: 'GET',
    path: '/api/home/games/:id',
    summary: 'A home game, for the bearer of its token; with `after`, waits up to 10 s for a later revision',
    roles: 'public',
    query: Watch,
    response: HomeView,
  })
  async watch(
    @Req() request: Request,
    @Param('id') id: string,
    @Search() { after }: z.infer<typeof Watch>,
  ): Promise<HomeView> {
    return (await this.admit(request, id)).view(after);
  }

  @Route({
    method: 'POST',
    path: '/api/home/games/:id/moves',
    summary: 'Makes a move in a home game, for the bearer of its token',
    roles: 'public',
    body: HomeMove,
    response: HomeView,
  })
  async move(@Req() request: Request, @Param('id') id: string, @Input() move: HomeMove): Promise<HomeView> {
    return (await this.admit(request, id)).play(move);
  }

  private admit({ socket, headers }: Request, id: string): Promise<HomeTable> {
    this.requests.each.spend(socket.remoteAddress);
    this.requests.all.spend();
    return this.games.open(id, headers.authorization?.replace(/^Bearer +/i, '') ?? '');
  }
}
