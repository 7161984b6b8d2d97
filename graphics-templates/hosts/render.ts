// The page of `dcdl render`, which drives this compositor frame by frame.
import { createCompositor } from '@dcdl/graphics';

Object.assign(window, { compositor: document.body.appendChild(createCompositor()) });
