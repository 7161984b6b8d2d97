// Each part is a template function, so that a page bundles, and registers, only the elements that it draws.
export { calculationBuilder } from './builders/calculation-builder.js';
export type { BuiltClaim } from './builders/builder.js';
export { wordBuilder } from './builders/word-builder.js';
export { clockFace } from './clock-face.js';
export { connectionBadge, keyPrompt } from './connection-state.js';
export { copyText } from './copy.js';
export { confirmAction, showDialog } from './dialog.js';
export { download } from './download.js';
export { ConnectedElement, UiElement } from './element.js';
export { isTypingIn } from './keyboard.js';
export { language, t } from './language.js';
export { languageSwitch } from './language-switch.js';
export { guardPresses, mayRepeat, pausePresses, TAIL_MS } from './presses/press-guard.js';
export { sightOf, TOO_SOON } from './presses/sight.js';
export { qrCode } from './qr-code.js';
export { recall, remember } from './storage.js';
export { tile, tileRow } from './tile.js';
export { attempt, send, toast, toastRefusal } from './toasts.js';
