import ipaddr from 'ipaddr.js';
import { BurstyRateLimiter, RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { LIMITS } from './limits.ts';
import { tooManyRequests } from './refused.ts';
import type { ApiContext } from './request.ts';

export interface RateLimitOptions {
  readonly trustProxy: boolean;
  /** Without it, nothing is counted against an address. */
  readonly rateLimit: boolean;
}

type Limiter = RateLimiterMemory | BurstyRateLimiter;

/** What each address may ask of this process. */
export class RateLimits {
  readonly #options: RateLimitOptions;
  readonly #requests = new BurstyRateLimiter(
    new RateLimiterMemory({ points: LIMITS.requestsPerSecond, duration: 1 }),
    new RateLimiterMemory({ points: LIMITS.requestsPerMinute, duration: 60 }),
  );
  readonly #games = new RateLimiterMemory({ points: LIMITS.gamesPerHour, duration: 3600 });
  readonly #rooms = new RateLimiterMemory({ points: LIMITS.roomsPerHour, duration: 3600 });
  readonly #waitingBy = new Map<string, number>();
  #waiting = 0;

  constructor(options: RateLimitOptions) {
    this.#options = options;
  }

  countRequest(c: ApiContext, count = 1): Promise<unknown> | undefined {
    return this.#consume(this.#requests, c, count);
  }

  countGame(c: ApiContext): Promise<unknown> | undefined {
    return this.#consume(this.#games, c, 1);
  }

  countRoom(c: ApiContext): Promise<unknown> | undefined {
    return this.#consume(this.#rooms, c, 1);
  }

  /** Counts a request as waiting for as long as `wait` takes. */
  async whileWaiting(c: ApiContext, wait: () => Promise<unknown>): Promise<void> {
    const address = this.#addressOf(c);
    const own = address === undefined ? 0 : (this.#waitingBy.get(address) ?? 0);
    if (this.#waiting >= LIMITS.waiting || own >= LIMITS.waitingPerAddress)
      throw tooManyRequests(5);
    this.#countWaiting(address, 1);
    try {
      await wait();
    } finally {
      this.#countWaiting(address, -1);
    }
  }

  #countWaiting(address: string | undefined, change: number): void {
    this.#waiting += change;
    if (address === undefined) return;
    const count = (this.#waitingBy.get(address) ?? 0) + change;
    if (count > 0) this.#waitingBy.set(address, count);
    else this.#waitingBy.delete(address);
  }

  #consume(limiter: Limiter, c: ApiContext, count: number): Promise<unknown> | undefined {
    const address = this.#addressOf(c);
    if (address === undefined) return undefined;
    return limiter.consume(address, count).catch(({ msBeforeNext }: RateLimiterRes) => {
      throw tooManyRequests(Math.max(1, Math.ceil(msBeforeNext / 1000)));
    });
  }

  /** A proxy adds the last forwarded address. The client can forge those before it. */
  #addressOf({ env, req }: ApiContext): string | undefined {
    const { rateLimit, trustProxy } = this.#options;
    if (!rateLimit) return undefined;
    const forwarded = trustProxy && req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
    return subscriberOf(forwarded || (env.incoming.socket.remoteAddress ?? ''));
  }
}

/** One subscriber has a whole IPv6 network, so its first 64 bits stand for the address. */
export function subscriberOf(address: string): string {
  if (!ipaddr.IPv6.isValid(address)) return address;
  const ip = ipaddr.process(address);
  return ip instanceof ipaddr.IPv6 ? ip.parts.slice(0, 4).join(':') : ip.toString();
}
