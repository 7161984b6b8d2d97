import '@dcdl/ui/styles.css';
import './styles/index.css';
import { PlayApp } from './app.js';

document.body.append(new PlayApp());
