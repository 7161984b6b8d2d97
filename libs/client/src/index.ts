export { Api, ApiError, type Input } from './api.js';
export { Connection, type ConnectionOptions, type Link } from './connection.js';
export { HallLink, type OwnEntry } from './hall-link.js';
export { newId } from './ids.js';
export { connectPage, type PageLink } from './page.js';
export { ServerClock } from './server-clock.js';
