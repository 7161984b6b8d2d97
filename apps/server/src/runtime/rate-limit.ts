import { RateLimiterMemory } from 'rate-limiter-flexible';

/** Lets each caller do something so many times in a period, which begins with the first. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(times: number, seconds: number) {
    this.limiter = new RateLimiterMemory({ points: times, duration: seconds });
  }

  /** Counts one more time, and tells whether it is within the limit. */
  allows(caller: string | number = 'anyone'): Promise<boolean> {
    return this.limiter.consume(caller).then(
      () => true,
      () => false,
    );
  }
}
