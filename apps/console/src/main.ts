import '@dcdl/ui/styles.css';
import { connectPage } from '@dcdl/client';
import { followLinks } from './navigation.js';
import { ConsoleShell } from './shell/console-shell.js';

followLinks();
document.body.append(Object.assign(new ConsoleShell(), { link: connectPage('console') }));
