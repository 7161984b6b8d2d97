// The page of `dcdl render`, which drives this stage frame by frame.
import { createStage } from '@dcdl/graphics';

Object.assign(window, { stage: document.body.appendChild(createStage()) });
