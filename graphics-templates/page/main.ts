import { readAddress } from './address.js';
import { followStudio } from './live.js';
import './page.css';
import { followParent } from './replay.js';

const address = readAddress(location);
if (address.source === 'replay') followParent(address);
else followStudio(address, address.source);
// The loader file, which frames this page, reloads it until it hears this.
if (parent !== window && address.source !== 'replay') parent.postMessage('dcdl-output-loaded', '*');
