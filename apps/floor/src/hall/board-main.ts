import '@dcdl/ui/older-safari';
import './hall.css';
import './board.css';
import { keepAwake } from '../keep-awake.js';
import { HallBoardPage } from './board-page.js';

document.body.append(new HallBoardPage());
keepAwake();
