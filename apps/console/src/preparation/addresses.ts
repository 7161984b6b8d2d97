import { withConnection } from '../navigation.js';

export const addressOf = (...parts: string[]): string => withConnection(['/console/preparation', ...parts].join('/'));

export const episodeRoute = (id: string): string => `/api/episodes/${encodeURIComponent(id)}`;
