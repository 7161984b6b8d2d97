import '@dcdl/ui/older-safari';
import '@dcdl/ui/styles.css';
import './styles/index.css';
import { guardPresses } from '@dcdl/ui';
import { PlayApp } from './app.js';

guardPresses();
document.body.append(new PlayApp());
