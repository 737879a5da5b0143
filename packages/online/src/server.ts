// Requests that a person waits for, and that are therefore tried only once.
import { makeRules, type PresetName, type Rules } from '@battleship/engine';
import * as v from 'valibot';
import { Connection } from './connection.ts';
import type { GameAddress } from './link.ts';
import { createdSchema } from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';

/** Longer than the server allows itself to decide whether a fleet fits. */
const RULES_MS = 10_000;

/** Makes a game in which `token` is Player One. `turnSeconds` sets a limit for each turn. */
export function createGame(
  server: string,
  token: string,
  rules: Rules | PresetName,
  options: { readonly name?: string; readonly turnSeconds?: number } = {},
): Promise<OnlineResult<GameAddress>> {
  return create(new Connection(server, token), 'games', rules, options);
}

/** Why no game can be played here now, if none can. Static hosting gives `no-server`. */
export async function checkServer(server: string): Promise<OnlineRefusal | undefined> {
  const answer = v.object({ store: v.literal('ok') });
  const health = await new Connection(server).request({ path: 'health', answer });
  return health.ok ? undefined : health.refusal;
}

/** Makes a game or a room, which `path` names. */
export async function create(
  connection: Connection,
  path: string,
  rules: Rules | PresetName,
  options: object,
): Promise<OnlineResult<GameAddress>> {
  const created = await connection.request({
    path,
    body: { ...options, rules: typeof rules === 'string' ? rules : makeRules(rules) },
    answer: createdSchema,
    heldMs: RULES_MS,
  });
  if (!created.ok) return created;
  return { ok: true, value: { server: connection.server, id: created.value.id } };
}
