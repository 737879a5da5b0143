import { isIPv6 } from 'node:net';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LIMITS } from './limits.ts';
import { tooManyRequests } from './refused.ts';

/** What each address may ask of this process. Without an address, nothing is counted against one. */
export class RateLimits {
  readonly #requests = new RateLimiterMemory({ points: LIMITS.requestsPerMinute, duration: 60 });
  readonly #games = new RateLimiterMemory({ points: LIMITS.gamesPerHour, duration: 3600 });
  readonly #waitingBy = new Map<string, number>();
  #waiting = 0;

  countRequest(address: string | undefined): Promise<void> | undefined {
    return address === undefined ? undefined : consume(this.#requests, address);
  }

  countGame(address: string | undefined): Promise<void> | undefined {
    return address === undefined ? undefined : consume(this.#games, address);
  }

  /** Counts a request as waiting for as long as `wait` takes. */
  async whileWaiting(address: string | undefined, wait: () => Promise<void>): Promise<void> {
    const own = address === undefined ? 0 : (this.#waitingBy.get(address) ?? 0);
    if (this.#waiting >= LIMITS.waiting || own >= LIMITS.waitingPerAddress)
      throw tooManyRequests(5);
    this.#countWaiting(address, 1);
    await wait().finally(() => this.#countWaiting(address, -1));
  }

  #countWaiting(address: string | undefined, change: number): void {
    this.#waiting += change;
    if (address === undefined) return;
    const count = (this.#waitingBy.get(address) ?? 0) + change;
    if (count > 0) this.#waitingBy.set(address, count);
    else this.#waitingBy.delete(address);
  }
}

/** One subscriber has a whole IPv6 network, so its first 64 bits stand for the address. */
export function subscriberOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...new Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => Number.parseInt(group, 16).toString(16))
    .join(':');
}

async function consume(limiter: RateLimiterMemory, address: string): Promise<void> {
  await limiter.consume(address).catch(({ msBeforeNext }: RateLimiterRes) => {
    throw tooManyRequests(Math.max(1, Math.ceil(msBeforeNext / 1000)));
  });
}
