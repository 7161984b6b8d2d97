export type { Layout, Shape } from './stage/frame.js';
export { play } from './stage/play.js';
export { createStage, type Stage, type StageOptions } from './stage/stage.js';
