// A mixer never retries a page that failed to load. This local page does, and is transparent until it succeeds.
import { pageSettings } from './settings.js';

const RETRY_MS = 1000;
/** For a server that takes the connection and says nothing. */
const PATIENCE_MS = 10_000;

const addresses = pageSettings<string[]>();

function open(attempt: number): void {
  const frame = document.createElement('iframe');
  frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0;opacity:0';
  frame.allow = 'autoplay';
  frame.src = addresses[attempt % addresses.length] ?? '';

  let timer: number | undefined;
  const retryIn = (delay: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      frame.remove();
      open(attempt + 1);
    }, delay);
  };
  // The browser's error page fires `load` too: only the output's own message shows that it is there.
  // An output loads again after an upgrade, and must then be heard again.
  let loads = 0;
  let messages = 0;
  const judge = () => {
    const heard = messages >= loads;
    frame.style.opacity = heard ? '1' : '0';
    if (heard) clearTimeout(timer);
    else retryIn(RETRY_MS);
  };
  frame.onload = () => {
    loads++;
    judge();
  };
  window.onmessage = ({ source, data }) => {
    if (source !== frame.contentWindow || data !== 'dcdl-output-loaded') return;
    messages++;
    judge();
  };
  retryIn(PATIENCE_MS);
  document.body.append(frame);
}

open(0);
