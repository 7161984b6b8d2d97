import type { Actor, Outcome, SurfaceState } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { ApiParam } from '@nestjs/swagger';
import { Caller } from '../http/caller.js';
import { Route } from '../http/route.js';
import { orRefused } from '../http/outcome.js';
import { ACTIONS } from './actions.js';
import { Surfaces } from './surfaces.js';

@Controller()
export class SurfacesController {
  constructor(private readonly surfaces: Surfaces) {}

  @Route('POST /api/studios/:studio/actions/:action')
  @ApiParam({ name: 'action', enum: [...ACTIONS.keys()] })
  async act(
    @Param('studio') studio: string,
    @Param('action') action: string,
    @Caller() actor: Actor,
  ): Promise<Outcome> {
    return orRefused(await this.surfaces.act(studio, action, actor));
  }

  @Route('GET /api/studios/:studio/state')
  state(@Param('studio') studio: string): SurfaceState {
    return this.surfaces.state(studio);
  }
}
