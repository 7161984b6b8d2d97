import { LIMITS } from '@dcdl/protocol';
import { RateLimit } from '../runtime/rate-limit.js';

/** Limits wrong keys for each address. A key that has already worked from there goes on working, so a guesser cannot lock the crew out. */
export class Attempts {
  private readonly failures = new RateLimit(LIMITS.wrongKeysPerMinute, 60);
  private readonly proven = new Set<string>();

  /** Whether a key may be tried. A wrong one is counted as it is tried, so that guesses sent at once gain nothing. */
  async mayTry(address: string, keyHash: string, right: boolean): Promise<boolean> {
    const attempt = `${address} ${keyHash}`;
    if (!right) return this.proven.delete(attempt) || this.failures.allows(address);
    if (this.proven.has(attempt)) return true;
    if (await this.failures.isSpent(address)) return false;
    this.proven.add(attempt);
    return true;
  }
}
