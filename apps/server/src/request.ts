// Reading who sends a request and what its body says, and answering it.
import { hash } from 'node:crypto';
import { decodeText, excerptOf, type Result } from '@battleship/engine';
import { TOKEN } from '@battleship/online/protocol';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { Refused } from './refused.ts';

export interface Env {
  Bindings: HttpBindings;
}

export type ApiContext = Context<Env>;

export const JSON_HEADERS = {
  'Content-Type': 'application/json',
  'Cache-Control': 'no-store',
} as const;

export function answer(status: number, body: object, headers?: Record<string, string>): Response {
  return new Response(JSON.stringify(body), { status, headers: { ...JSON_HEADERS, ...headers } });
}

/** What is kept of a token or a handover's code. */
export function hashOf(secret: string): string {
  return hash('sha256', secret, 'base64url');
}

/** The hash of the sender's token. The token itself is kept nowhere. */
export function tokenHashOf({ env }: ApiContext): string | undefined {
  const token = /^Bearer +(.*)$/i.exec(env.incoming.headers.authorization ?? '')?.[1] ?? '';
  return TOKEN.test(token) ? hashOf(token) : undefined;
}

export function requireTokenHash(context: ApiContext): string {
  const tokenHash = tokenHashOf(context);
  if (!tokenHash) throw new Refused(401, { code: 'no-token' });
  return tokenHash;
}

/** A whole number in the query, if it is given. */
export function numberIn({ req }: ApiContext, name: string): number | undefined {
  const text = req.query(name);
  if (text === undefined) return undefined;
  if (!/^\d{1,15}$/.test(text)) throw new Refused(400, { code: 'invalid-field', path: name });
  return Number(text);
}

export function checkDeclaredSize({ env }: ApiContext): void {
  if (Number(env.incoming.headers['content-length']) > LIMITS.bodyBytes) throw tooLarge();
}

/** `whenEmpty` stands for a body that may be left out. */
export async function bodyOf<T>(
  context: ApiContext,
  schema: v.GenericSchema<unknown, T>,
  whenEmpty = '',
): Promise<T> {
  const json = v.safeParse(jsonSchema, decodeText(await bytesOf(context)) || whenEmpty);
  if (!json.success) throw new Refused(400, { code: 'not-json' });
  const body = v.safeParse(schema, json.output, { abortEarly: true });
  if (body.success) return body.output;
  throw new Refused(400, {
    code: 'invalid-field',
    path: excerptOf(v.getDotPath(body.issues[0]) ?? ''),
  });
}

export function wellFormed<T>(result: Result<T>): T {
  if (!result.ok) throw new Refused(400, result.refusal);
  return result.value;
}

const jsonSchema = v.pipe(v.string(), v.parseJson());

/** Hono's `bodyLimit` goes through a web stream, which would add a third to the cost of a move. */
function bytesOf({ env: { incoming } }: ApiContext): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    incoming
      .on('data', (chunk: Buffer) => {
        size += chunk.length;
        if (size > LIMITS.bodyBytes) reject(tooLarge());
        else chunks.push(chunk);
      })
      .on('end', () => resolve(Buffer.concat(chunks)))
      .on('error', () => reject(new Refused(400, { code: 'not-json' })));
  });
}

function tooLarge(): Refused {
  return new Refused(413, { code: 'body-too-large', limit: LIMITS.bodyBytes });
}
