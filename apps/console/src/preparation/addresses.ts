export const addressOf = (...parts: string[]): string => ['/console/preparation', ...parts].join('/');

export const episodeRoute = (id: string): string => `/api/episodes/${encodeURIComponent(id)}`;
