import { readFileSync } from 'node:fs';

const STEAL = 7;

function ticks(): number[] {
  if (process.platform !== 'linux') return [];
  return readFileSync('/proc/stat', 'utf8')
    .split(/\s+/, STEAL + 2)
    .slice(1)
    .map(Number);
}

/**
 * A virtual machine's host may give its cores to others, which lengthens the worst times whatever the code does.
 * The result tells for what share of the time that has happened since this call, where the system says.
 */
export function watchStolenTime(): () => string {
  const before = ticks();
  return () => {
    const spent = ticks().map((count, index) => count - before[index]);
    const all = spent.reduce((sum, count) => sum + count, 0);
    return all > 0 ? `${((100 * spent[STEAL]) / all).toFixed(1)}%` : 'unknown';
  };
}
