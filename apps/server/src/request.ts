// Reading a request: who sends it, and what its body says.
import { hash } from 'node:crypto';
import { decodeText, excerptOf, type Result } from '@battleship/engine';
import { TOKEN } from '@battleship/online/protocol';
import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import * as v from 'valibot';
import { LIMITS } from './limits.ts';
import { subscriberOf } from './rate-limits.ts';
import { Refused } from './refused.ts';

export interface Env {
  Bindings: HttpBindings;
}

/** The hash of the sender's token. The token itself is kept nowhere. */
export function seatOf({ env }: Context<Env>): string | undefined {
  const token = /^Bearer +(.*)$/i.exec(env.incoming.headers.authorization ?? '')?.[1] ?? '';
  return TOKEN.test(token) ? hash('sha256', token, 'base64url') : undefined;
}

export function requireSeat(context: Context<Env>): string {
  const seat = seatOf(context);
  if (!seat) throw new Refused(401, { code: 'no-token' });
  return seat;
}

/** Behind a proxy, only the last forwarded address is the proxy's word. A client can write the rest. */
export function addressOf({ env, req }: Context<Env>, trustProxy: boolean): string {
  const forwarded = trustProxy && req.header('x-forwarded-for')?.split(',').at(-1)?.trim();
  return subscriberOf(forwarded || (env.incoming.socket.remoteAddress ?? ''));
}

export function checkDeclaredSize({ env }: Context<Env>): void {
  if (Number(env.incoming.headers['content-length']) > LIMITS.bodyBytes) throw tooLarge();
}

export async function bodyOf<T>(context: Context<Env>, schema: v.GenericSchema<T>): Promise<T> {
  const json = v.safeParse(jsonSchema, decodeText(await bytesOf(context)));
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
function bytesOf({ env: { incoming } }: Context<Env>): Promise<Uint8Array> {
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
