import { readdirSync } from 'node:fs';
import { getPriority, setPriority } from 'node:os';

/**
 * Run by root on Linux, Chromium puts the threads that draw above the page's own, which then waits for a core. It may
 * not do so for other users, and this puts it back as they have it.
 */
export async function atOrdinaryPriority(browser): Promise<void> {
  if (process.platform !== 'linux') return;
  const session = await browser.newBrowserCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  const threads = processInfo.flatMap(({ id }) => readdirSync(`/proc/${id}/task`).map(Number));
  for (const thread of threads) if (getPriority(thread) < 0) setPriority(thread, 0);
  await session.detach();
}
