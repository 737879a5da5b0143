// What the benchmarks share.
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';

const agent = new Agent({ keepAlive: true, maxFreeSockets: Number.POSITIVE_INFINITY });

/**
 * As much of `fetch` as the client uses. Node's own cannot play 2,000 people on one core, and
 * would measure its own queue.
 */
export function lightFetch(
  url: string,
  { body, ...options }: RequestInit,
): Promise<Pick<Response, 'status' | 'text'>> {
  const { method, signal } = options;
  const headers = options.headers as Record<string, string>;
  return new Promise((resolve, reject) => {
    const outgoing = request(url, { agent, method, headers }, (response) =>
      resolve({ status: response.statusCode ?? 0, text: () => text(response) }),
    );
    signal?.addEventListener('abort', () => outgoing.destroy());
    outgoing.on('error', reject).end(body);
  });
}

export function times<T>(count: number, make: (index: number) => Promise<T>): Promise<T[]> {
  return Promise.all(Array.from({ length: count }, (_, index) => make(index)));
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export function report(line: string, isMet = true): void {
  console.log(isMet ? line : `${line}  MISSED`);
  if (!isMet) process.exitCode = 1;
}
