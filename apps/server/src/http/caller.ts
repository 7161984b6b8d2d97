import type { KeyInfo } from '@dcdl/protocol';
import { createParamDecorator, type ExecutionContext } from '@nestjs/common';
import type { Request } from 'express';

export interface Admitted extends Request {
  /** Set by the guard, on a route that takes a key. */
  holder?: KeyInfo;
}

const holderOf = (context: ExecutionContext) => context.switchToHttp().getRequest<Admitted>().holder;

/** The holder of the key, as a `KeyInfo`, with its studio: for a route whose path names none. */
export const Holder = createParamDecorator((_, context) => holderOf(context));

/** The same, as an `Actor`. */
export const Caller = createParamDecorator((_, context) => {
  const holder = holderOf(context);
  return holder && { role: holder.role, name: holder.name };
});
