export { listThemes, readDefaultTheme, readTheme } from './shelf.js';
export { ThemeError } from './theme-error.js';
