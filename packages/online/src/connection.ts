import * as v from 'valibot';
import { refusedSchema } from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';

/** A connection that is silent for this long is given up, since flight mode does not close it. */
const SILENCE_MS = 10_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4000;

const WORTH_RETRYING: readonly OnlineRefusal['code'][] = [
  'unreachable',
  // A hotel's sign-in page answers in the server's place, for a while.
  'no-server',
  'store-away',
  // One process of several has not been upgraded yet.
  'later-store',
  'too-many-requests',
];

const jsonSchema = v.pipe(v.string(), v.parseJson());

export interface ApiRequest<T> {
  /** Below `api/`. */
  readonly path: string;
  /** Makes it a POST. */
  readonly body?: object;
  readonly answer: v.GenericSchema<unknown, T>;
  /** How long the server may hold it, on top of the silence that is allowed anyway. */
  readonly heldMs?: number;
  /** Gives up sooner than the connection would. */
  readonly silenceMs?: number;
  /** Makes it a refusal if the server asks for a long wait before the next attempt. */
  readonly isImpatient?: boolean;
}

/** Requests to one server, with one token. */
export class Connection {
  #server: string;
  readonly #token: string | undefined;
  readonly #silenceMs: number;
  readonly #interrupts = new Set<() => void>();

  constructor(server: string, token?: string, silenceMs = SILENCE_MS) {
    this.#server = server;
    this.#token = token;
    this.#silenceMs = silenceMs;
  }

  /** The server's address, after any redirect. */
  get server(): string {
    return this.#server;
  }

  /** One attempt. It never throws. */
  async request<T>(request: ApiRequest<T>): Promise<OnlineResult<T>> {
    const { path, body, answer, heldMs = 0, silenceMs = this.#silenceMs } = request;
    const controller = new AbortController();
    const allowedMs = Math.min(silenceMs, this.#silenceMs) + heldMs;
    const done = this.#after(allowedMs, () => controller.abort());
    const init = {
      method: body ? 'POST' : 'GET',
      headers: {
        ...(this.#token && { Authorization: `Bearer ${this.#token}` }),
        ...(body && { 'Content-Type': 'application/json' }),
      },
      body: body && JSON.stringify(body),
      // Browsers make a request wait for an earlier one to the same address, if it may be cached.
      cache: 'no-store',
      signal: controller.signal,
    } as const;
    try {
      const route = `api/${path}`;
      let response = await fetch(this.#server + route, init);
      // A redirect drops the token and turns a POST into a GET, so the request is made anew.
      if (response.redirected && response.url.endsWith(`/${route}`)) {
        const server = response.url.slice(0, -route.length);
        await response.body?.cancel();
        if (!mayFollow(this.#server, server))
          return { ok: false, refusal: { code: 'server-moved', server } };
        this.#server = server;
        response = await fetch(server + route, init);
      }
      return read(response.status, await response.text(), answer);
    } catch {
      return { ok: false, refusal: { code: 'unreachable' } };
    } finally {
      done();
    }
  }

  /** Waits before the next attempt: longer after each failure, and out of step with other clients. */
  backOff(refusal: OnlineRefusal, failures: number): Promise<void> {
    if (refusal.code === 'too-many-requests') return this.pause(refusal.seconds * 1000);
    const longest = Math.min(FIRST_PAUSE_MS * 2 ** failures, LONGEST_PAUSE_MS);
    return this.pause(longest * (1 - Math.random() / 2));
  }

  pause(ms: number): Promise<void> {
    return new Promise((resolve) => this.#after(ms, resolve));
  }

  /** Gives up every request and ends every pause. */
  interrupt(): void {
    for (const interrupt of this.#interrupts) interrupt();
  }

  /** Calls `end` after so long, or on an interrupt. Gives the function that cancels this. */
  #after(ms: number, end: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer);
      this.#interrupts.delete(interrupt);
    };
    const interrupt = (): void => {
      cancel();
      end();
    };
    const timer = setTimeout(interrupt, ms);
    this.#interrupts.add(interrupt);
    return cancel;
  }
}

export function isWorthRetrying(refusal: OnlineRefusal, isImpatient = false): boolean {
  const isLongWait =
    refusal.code === 'too-many-requests' && refusal.seconds * 1000 > LONGEST_PAUSE_MS;
  return WORTH_RETRYING.includes(refusal.code) && !(isImpatient && isLongWait);
}

/** A token goes only to the host that it was made for, and never back to plain HTTP. */
function mayFollow(from: string, to: string): boolean {
  const isDowngrade = from.startsWith('https:') && !to.startsWith('https:');
  return new URL(from).hostname === new URL(to).hostname && !isDowngrade;
}

function read<T>(
  status: number,
  text: string,
  answer: v.GenericSchema<unknown, T>,
): OnlineResult<T> {
  const json = v.safeParse(jsonSchema, text).output;
  const parsed = v.safeParse(answer, json);
  if (status < 300 && parsed.success) return { ok: true, value: parsed.output };
  if (v.is(refusedSchema, json)) return { ok: false, refusal: json.refusal as OnlineRefusal };
  // Not our server's answer: a proxy's while it is down, or that of a host of static files.
  const isDown = status >= 502 || status === 500 || status === 408 || status === 429;
  return { ok: false, refusal: { code: isDown ? 'unreachable' : 'no-server' } };
}
