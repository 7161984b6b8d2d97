export { listThemes, readTheme } from './shelf.js';
export { ThemeError } from './theme-error.js';
