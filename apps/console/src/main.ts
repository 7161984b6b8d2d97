import '@dcdl/ui/styles.css';
import { connectPage } from '@dcdl/client';
import { guardPresses, sightOf } from '@dcdl/ui';
import { listenToBuzzers } from './buzzers/buzzers.js';
import { followLinks } from './navigation.js';
import { ConsoleShell } from './shell/console-shell.js';

const link = connectPage('console');
guardPresses();
sightOf(link.connection);
followLinks();
listenToBuzzers(link.connection);
document.body.append(Object.assign(new ConsoleShell(), { link }));
