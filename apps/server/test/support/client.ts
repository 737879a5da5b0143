import { parseRules, unwrap } from '@battleship/engine';
import { onTestFinished } from 'vitest';
import { RULES } from './api.ts';

export const RULES_IN_CODE = unwrap(parseRules(RULES));

export const shot = (player, row, column) => ({ type: 'fire', player, at: { row, column } });

/** The client of a game or a room once the server has answered it, until the test ends. */
export async function opened(client) {
  onTestFinished(() => client.close());
  await client.until(({ view, room }) => view ?? room);
  return client;
}
