import type { KeyInfo, KeyRequest, NewKey } from '@dcdl/protocol';
import { Controller, Param } from '@nestjs/common';
import { Holder } from '../http/caller.js';
import { Input, Route } from '../http/route.js';
import { Keys } from './keys.js';

@Controller()
export class KeysController {
  constructor(private readonly keys: Keys) {}

  @Route('GET /api/whoami')
  whoami(@Holder() { role, name }: KeyInfo) {
    return { role, name };
  }

  @Route('GET /api/keys')
  list(): KeyInfo[] {
    return this.keys.list();
  }

  @Route('POST /api/keys')
  make(@Input() { role, studio, name }: KeyRequest): Promise<NewKey> {
    return this.keys.make({ role, studio, name: name || role });
  }

  @Route('POST /api/keys/:id/renew')
  renew(@Param('id') id: string): Promise<NewKey> {
    return this.keys.renew(id);
  }

  @Route('DELETE /api/keys/:id')
  revoke(@Param('id') id: string): Promise<KeyInfo> {
    return this.keys.revoke(id);
  }
}
