// A mixer never retries a page that failed to load. This local page does, and is transparent until it succeeds.
import { pageSettings } from './settings.js';

const RETRY_MS = 500;
/** For a server that takes the connection and says nothing. */
const PATIENCE_MS = 10_000;

const addresses = pageSettings<string[]>();

/** The way to end the attempt under way at each address. All are tried at once, so that a silent one delays no other. */
const attempts = new Map<string, () => void>();

function open(address: string): void {
  const frame = document.createElement('iframe');
  frame.style.cssText = 'position:fixed;inset:0;width:100%;height:100%;border:0;opacity:0';
  frame.allow = 'autoplay';
  frame.src = address;

  let timer: number | undefined;
  const retryIn = (delay: number) => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      end();
      openAll();
    }, delay);
  };
  // The browser's error page fires `load` too: only the output's own message shows that it is there.
  // An output loads again after an upgrade, and must then be heard again.
  let loads = 0;
  let messages = 0;
  const judge = () => {
    const heard = messages >= loads;
    frame.style.opacity = heard ? '1' : '0';
    if (!heard) return retryIn(RETRY_MS);
    clearTimeout(timer);
    for (const endOther of attempts.values()) if (endOther !== end) endOther();
  };
  frame.onload = () => {
    loads++;
    judge();
  };
  const listen = ({ source, data }: MessageEvent) => {
    if (source !== frame.contentWindow || data !== 'dcdl-output-loaded') return;
    messages++;
    judge();
  };
  const end = () => {
    clearTimeout(timer);
    removeEventListener('message', listen);
    frame.onload = null;
    frame.remove();
    attempts.delete(address);
  };
  addEventListener('message', listen);
  attempts.set(address, end);
  retryIn(PATIENCE_MS);
  document.body.append(frame);
}

function openAll(): void {
  for (const address of addresses) if (!attempts.has(address)) open(address);
}

openAll();
