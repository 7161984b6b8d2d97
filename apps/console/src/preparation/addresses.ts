import { withConnection } from '../navigation.js';

export const addressOf = (...parts: string[]): string => withConnection(['/console/preparation', ...parts].join('/'));
