import { historyOf, newGame, play, setupOf, unwrap } from '@battleship/engine';
import * as v from 'valibot';
import { unplayedSchema } from '../src/index.ts';
import { keptGameOf, LocalSession } from '../src/local/index.ts';
import { FLEET, memoryDevice } from './device.ts';

/** A session, and a way to open it again from what it has stored. */
export function open(game, { device = memoryDevice(), ...options } = {}) {
  let stored = JSON.stringify([historyOf(game), options.unplayed ?? {}]);
  const store = (kept) => {
    stored = JSON.stringify([historyOf(kept.game), kept.unplayed]);
  };
  const memory = () => setupOf(game).computer?.memory;
  const session = new LocalSession(device, { game, store, memory, ...options });
  const reload = () => {
    session.close();
    const [history, unplayed] = JSON.parse(stored);
    const kept = unwrap(keptGameOf(history, v.parse(unplayedSchema, unplayed)));
    return open(kept.game, { unplayed: kept.unplayed }).session;
  };
  return { session, device, reload };
}

const started = (rules, level) => unwrap(newGame({ rules, computer: level && { level }, seed: 1 }));
export const withFleets = (game) =>
  unwrap(play(game, ...[1, 2].map((player) => ({ type: 'fleet', player, ships: FLEET }))));

export const placing = (rules, level, options) => open(started(rules, level), options);
export const inBattle = (rules, level, options) => open(withFleets(started(rules, level)), options);
