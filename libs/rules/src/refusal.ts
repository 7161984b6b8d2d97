import type { GameEvent, Refusal } from '@dcdl/protocol';

export type Decision = GameEvent[] | Refusal;

export const refuse = (reason: string, fr: string, en: string): Refusal => ({ reason, message: { fr, en } });

export const isRefusal = (value: object): value is Refusal => 'reason' in value && 'message' in value;
