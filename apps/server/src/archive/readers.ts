import type { Role } from '@dcdl/protocol';

/** Beside the operator, who alone may change the archive. */
export const READERS: Role[] = ['archive', 'host', 'judge'];
