// How soon pages follow again after each kind of outage.
import { openBrowser } from '../support/browser.js';
import { startServer } from '../support/server.js';
import { comeBack, OUTAGES } from '../faults/outage-pages.js';

for (const [name, outage] of Object.entries(OUTAGES)) {
  const [browser, server] = await Promise.all([openBrowser(), startServer()]);
  try {
    const pages = await comeBack(browser, server, outage);
    const seconds = pages.map(({ lateMs }) => (lateMs / 1000).toFixed(2)).join(', ');
    console.log(`${name}: ${seconds} s, after ${pages.map(({ socketsTried }) => socketsTried).join(', ')} sockets`);
  } finally {
    await Promise.all([browser.close(), server.stop()]);
  }
}
