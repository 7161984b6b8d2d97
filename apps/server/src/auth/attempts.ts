import { LIMITS } from '@dcdl/protocol';

const WINDOW_MS = 60_000;
const MOST_ADDRESSES = 10_000;

/** Limits wrong keys for each address. A key that has already worked from there goes on working, so a guesser cannot lock the crew out. */
export class Attempts {
  private readonly addresses = new Map<string, { failures: number[]; proven: Set<string> }>();

  mayTry(address: string, keyHash: string): boolean {
    const record = this.addresses.get(address);
    if (!record || record.proven.has(keyHash)) return true;
    record.failures = record.failures.filter((at) => at > performance.now() - WINDOW_MS);
    return record.failures.length < LIMITS.wrongKeysPerMinute;
  }

  note(address: string, keyHash: string, right: boolean): void {
    const record = this.addresses.get(address) ?? { failures: [], proven: new Set() };
    if (this.addresses.size >= MOST_ADDRESSES) this.addresses.clear();
    this.addresses.set(address, record);
    if (right) record.proven.add(keyHash);
    else if (!record.proven.delete(keyHash)) record.failures.push(performance.now());
  }
}
