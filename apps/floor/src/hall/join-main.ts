import '@dcdl/ui/older-safari';
import './hall.css';
import './join.css';
import { guardPresses } from '@dcdl/ui';
import { keepAwake } from '../keep-awake.js';
import { JoinPage } from './join-page.js';

guardPresses();
document.body.append(new JoinPage());
keepAwake();
