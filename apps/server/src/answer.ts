import type { Refused } from './refused.ts';

export const JSON_HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
} as const;

export function answer(status: number, body: object, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), { status, headers: { ...JSON_HEADERS, ...headers } });
}

export function refusalAnswer({ status, refusal }: Refused): Response {
  return answer(
    status,
    { refusal },
    {
      ...(status === 401 && { 'WWW-Authenticate': 'Bearer' }),
      ...(status === 503 && { 'Retry-After': '1' }),
      ...(refusal.code === 'too-many-requests' && { 'Retry-After': `${refusal.seconds}` }),
    },
  );
}
