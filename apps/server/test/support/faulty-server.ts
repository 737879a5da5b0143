// A server that tells a test before and after each of its writes, so that the test can make it fail.
import { LIMITS } from '../../src/limits.ts';
import { Refused } from '../../src/refused.ts';
import { startServer } from '../../src/server.ts';
import { Store } from '../../src/store/store.ts';
import { Uptime } from '../../src/uptime.ts';

/** From when someone joins a room as Hurry until it is closed, no pairing has time to be opened. */
let isHurried = false;

const KIND_OF = {
  addRoom: () => 'room',
  addGame: ({ start_json }) => `game ${/"(room|offer)":/.exec(start_json)?.[1] ?? 'invitation'}`,
  append: ({ entry_json }) => {
    const { type, move, name, from } = JSON.parse(entry_json);
    isHurried = name === 'Hurry' || (isHurried && type !== 'close');
    if (from) return `room ${type}`;
    return move?.type ?? (name && { join: 'member', takeover: 'reseat' }[type]) ?? type;
  },
};

export async function serveFaulty(options, test) {
  const ask = async (path) => (await fetch(test + path)).text();
  let queue = Promise.resolve();
  for (const [method, kindOf] of Object.entries(KIND_OF)) {
    const write = Store.prototype[method];
    Store.prototype[method] = function (row) {
      const result = queue.then(async () => {
        const isAnswerLost = (await ask(`before?kind=${kindOf(row)}`)) === 'lose the answer';
        let outcome = 'failed';
        try {
          const written = await write.call(this, row);
          if (isAnswerLost) throw new Refused(503, { code: 'store-away' });
          // Where its position was taken, nothing had to reach the disk.
          outcome = written === false ? 'needless' : 'written';
          return written;
        } finally {
          await ask(`after?outcome=${outcome}`);
        }
      });
      queue = result.catch(() => {});
      return result;
    };
  }
  // Every clock has run out, so that a claim need not wait.
  Uptime.prototype.msLeft = (_, allowedMs) =>
    allowedMs === LIMITS.openingMs && !isHurried ? allowedMs : 0;
  const server = await startServer({ port: 0, host: '127.0.0.1', report: () => {}, ...options });
  console.log(`http://127.0.0.1:${server.port}/`);
}
