import { readFileSync } from 'node:fs';
import { isPostgres } from '../../src/store/store.ts';
import { query } from './servers.ts';

/** Fills an empty store with a room of release 3's. Gives its IDs, its state then, and when that was. */
export async function restore(store) {
  const name = `../fixtures/release-3/room-${isPostgres(store) ? 'postgres' : 'sqlite'}`;
  const read = (ending) => readFileSync(new URL(name + ending, import.meta.url), 'utf8');
  await query(store, read('.sql'));
  const [{ stopped }] = await query(store, 'select stopped from battleship_uptimes');
  return { ...JSON.parse(read('.json')), stopped };
}
