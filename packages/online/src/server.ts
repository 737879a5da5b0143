import { makeRules, type PresetName, type Rules } from '@battleship/engine';
import * as v from 'valibot';
import { Connection } from './connection.ts';
import type { GameAddress } from './link.ts';
import { createdSchema } from './protocol.ts';
import type { OnlineRefusal, OnlineResult } from './refusal.ts';

/** Longer than the server allows itself to decide whether a fleet fits. */
const RULES_MS = 10_000;

/** Makes a game in which `token` is Player One. A person is waiting, so it is tried only once. */
export async function createGame(
  server: string,
  token: string,
  rules: Rules | PresetName,
): Promise<OnlineResult<GameAddress>> {
  const created = await new Connection(server, token).request({
    path: 'games',
    body: { rules: typeof rules === 'string' ? rules : makeRules(rules) },
    answer: createdSchema,
    heldMs: RULES_MS,
  });
  return created.ok ? { ok: true, value: { server, id: created.value.id } } : created;
}

/** Why no game can be played here now, if none can. Static hosting gives `no-server`. */
export async function checkServer(server: string): Promise<OnlineRefusal | undefined> {
  const answer = v.object({ store: v.literal('ok') });
  const health = await new Connection(server).request({ path: 'health', answer });
  return health.ok ? undefined : health.refusal;
}
