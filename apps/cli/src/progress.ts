const WIDTH = 30;

/** A progress bar on standard error, drawn only on a terminal. Report `done === total` to remove it. */
export function progressBar(label: string): (done: number, total: number) => void {
  let shown = -1;
  return (done, total) => {
    const percent = total > 0 ? Math.min(100, Math.floor((100 * done) / total)) : 100;
    if (!process.stderr.isTTY || percent === shown) return;
    shown = percent;
    const bar = '█'.repeat(Math.round((WIDTH * percent) / 100)).padEnd(WIDTH, '░');
    process.stderr.write(percent === 100 ? '\r\x1b[K' : `\r${label} ${bar} ${percent}%`);
  };
}
