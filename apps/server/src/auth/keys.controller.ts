import { KeyInfo, LIMITS, NewKey, Role, Slug, typedText, type Actor } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { z } from 'zod';
import { Caller, Input, Route } from '../http/route.js';
import { Keys } from './keys.js';

const KeyRequest = z.strictObject({
  role: Role,
  studio: Slug.nullable().default('main'),
  name: typedText(LIMITS.nameLength).optional(),
});

@Controller()
export class KeysController {
  constructor(private readonly keys: Keys) {}

  @Route({
    method: 'GET',
    path: '/api/whoami',
    summary: 'The role and name of the key',
    roles: Role.options,
    response: KeyInfo.pick({ role: true, name: true }),
  })
  whoami(@Caller() actor: Actor): Actor {
    return actor;
  }

  @Route({ method: 'GET', path: '/api/keys', summary: 'Who holds a key', roles: [], response: z.array(KeyInfo) })
  list(): KeyInfo[] {
    return this.keys.list();
  }

  @Route({
    method: 'POST',
    path: '/api/keys',
    summary: 'Makes a key, shown only this once',
    roles: [],
    body: KeyRequest,
    response: NewKey,
  })
  make(@Input() { role, studio, name }: z.infer<typeof KeyRequest>): Promise<NewKey> {
    return this.keys.make({ role, studio, name: name || role });
  }

  @Route({
    method: 'POST',
    path: '/api/keys/:id/renew',
    summary: 'Makes a key again; the old one stops working',
    roles: [],
    response: NewKey,
  })
  renew(@Param('id') id: string): Promise<NewKey> {
    return this.keys.renew(id);
  }

  @Route({
    method: 'DELETE',
    path: '/api/keys/:id',
    summary: 'Revokes a key and closes its connections',
    roles: [],
    response: KeyInfo,
  })
  revoke(@Param('id') id: string): Promise<KeyInfo> {
    return this.keys.revoke(id);
  }
}
