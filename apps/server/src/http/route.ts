import type { Actor, KeyInfo, Role } from '@dcdl/protocol';
import {
  applyDecorators,
  createParamDecorator,
  HttpCode,
  RequestMapping,
  RequestMethod,
  SetMetadata,
} from '@nestjs/common';
import type { Request } from 'express';
import type { z } from 'zod';

export const ROUTE = 'dcdl:route';

export interface RouteSpec {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE' | 'PATCH';
  /** In full, with `:name` for each parameter. A key that is bound to a studio works only for that `:studio`. */
  path: string;
  summary: string;
  /** Who may call it, beside the operator. A `public` route takes no key. */
  roles: Role[] | 'public';
  body?: z.ZodType;
  query?: z.ZodType;
  response?: z.ZodType;
  /** The body is a file, as raw bytes. */
  upload?: true;
  /** The media types of an answer that is not JSON. */
  produces?: string | string[];
  /** It answers on a standby server too. */
  onStandby?: true;
}

/** What the route's guard found. */
export interface Admitted extends Request {
  admitted: { holder: KeyInfo | null; actor: Actor | null; input: unknown; search: unknown };
}

/** Declares a route once, for the router, the guard and the OpenAPI document alike. */
export const Route = (spec: RouteSpec): MethodDecorator =>
  applyDecorators(
    RequestMapping({ path: spec.path, method: RequestMethod[spec.method] }),
    HttpCode(200),
    SetMetadata(ROUTE, spec),
  );

const admitted = (part: keyof Admitted['admitted']) =>
  createParamDecorator((_, context) => context.switchToHttp().getRequest<Admitted>().admitted[part]);

/** The validated body, or the bytes of an upload. */
export const Input = admitted('input');
/** The validated query string. */
export const Search = admitted('search');
/** The holder of the key, as an `Actor`. */
export const Caller = admitted('actor');
/** The same as a `KeyInfo`, with its studio: for a route whose path names none. */
export const Holder = admitted('holder');
