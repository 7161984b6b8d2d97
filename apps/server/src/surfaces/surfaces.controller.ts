import { Outcome, SurfaceState, type Actor } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { Caller, Route } from '../http/route.js';
import { orRefused } from '../studios/studios.controller.js';
import { ACTIONS } from './actions.js';
import { ACTING_ROLES, Surfaces, WATCHING_ROLES } from './surfaces.js';

@Controller()
export class SurfacesController {
  constructor(private readonly surfaces: Surfaces) {}

  @Route({
    method: 'POST',
    path: '/api/studios/:studio/actions/:action',
    summary: `Presses a control surface’s button: ${[...ACTIONS.keys()].join(', ')}`,
    roles: ACTING_ROLES,
    response: Outcome,
  })
  async act(
    @Param('studio') studio: string,
    @Param('action') action: string,
    @Caller() actor: Actor,
  ): Promise<Outcome> {
    return orRefused(await this.surfaces.act(studio, action, actor));
  }

  @Route({
    method: 'GET',
    path: '/api/studios/:studio/state',
    summary: 'The scores, the clock and the next action, for a control surface’s buttons',
    roles: WATCHING_ROLES,
    response: SurfaceState,
  })
  state(@Param('studio') studio: string): SurfaceState {
    return this.surfaces.state(studio);
  }
}
