import { promisify } from 'node:util';
import { LIMITS } from '@dcdl/protocol';
import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import express, { type Response } from 'express';
import { Keys } from '../auth/keys.js';
import { FOREIGN_ORIGIN, Origins } from '../auth/origins.js';
import { Database } from '../database/database.js';
import { STANDBY } from '../database/trouble.js';
import { Refused } from './refused.js';
import { ROUTE, type Admitted, type RouteSpec } from './route.js';
import { validate } from './validate.js';

// Whatever the content type: curl and control surfaces often send none, or the wrong one.
const readJson = promisify(express.json({ limit: LIMITS.messageBytes, type: () => true, inflate: false }));
const readUpload = promisify(express.raw({ limit: LIMITS.uploadBytes, type: () => true, inflate: false }));

/** Admits a request: its origin, its key and role, and only then its body. */
@Injectable()
export class RouteGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly keys: Keys,
    private readonly origins: Origins,
    private readonly database: Database,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    if (context.getType() !== 'http') return true;
    const spec = this.reflector.get<RouteSpec | undefined>(ROUTE, context.getHandler());
    if (!spec) return false;
    const request = context.switchToHttp().getRequest<Admitted>();
    const response = context.switchToHttp().getResponse<Response>();

    if (spec.method !== 'GET' && !this.origins.isOurs(request)) throw FOREIGN_ORIGIN;
    if (this.database.duty === 'standby' && !spec.onStandby) throw Refused.by(503, STANDBY);
    const key = /^Bearer +(.+)$/i.exec(request.headers.authorization ?? '')?.[1];
    const studio = request.params['studio'] as string | undefined;
    const holder =
      spec.roles === 'public' ? null : this.keys.admit(key, request.socket.remoteAddress, spec.roles, studio);

    if (/%00/.test(request.url))
      throw new Refused(400, 'malformed', {
        fr: 'l’adresse contient un caractère nul',
        en: 'the address holds a NUL character',
      });
    if (spec.body) await readJson(request, response);
    if (spec.upload) await readUpload(request, response);
    request.admitted = {
      holder,
      actor: holder && { role: holder.role, name: holder.name },
      input: spec.upload ? (request.body ?? Buffer.alloc(0)) : spec.body && validate(spec.body, request.body ?? {}),
      search: spec.query && validate(spec.query, request.query),
    };
    return true;
  }
}
