import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { PRESETS, parseFleet, parseSave, unwrap } from '@battleship/engine';
import { forget, heatMapsFor, startAtOnce } from '@battleship/session/local';
import { memoryDevice } from '@battleship/session/test';
import { expect, onTestFinished, test, vi } from 'vitest';
import { terminalDevice } from '../../src/play/device.ts';
import { gameFilesIn, UNFINISHED } from '../../src/play/games/game-file.ts';
import { openLocal, openStored } from '../../src/play/games/open-game.ts';
import { sandbox } from '../run.ts';

const RULES = { ...PRESETS.italian, rows: 4, columns: 4, fleet: unwrap(parseFleet('2:1,1:1')) };

/** The folder that release 1.2 left behind: three finished games, one in play and one being placed. */
function releasedFolder() {
  const { folder, path } = sandbox();
  const state = path('battleship');
  cpSync(new URL('fixtures/release-3', import.meta.url), state, { recursive: true });
  vi.stubEnv('XDG_STATE_HOME', folder);
  onTestFinished(() => vi.unstubAllEnvs());
  const { worker, adviser } = memoryDevice();
  const files = () =>
    readdirSync(state, { recursive: true }).filter((name) => statSync(join(state, name)).isFile());
  return {
    state,
    device: { ...terminalDevice(1), worker, adviser },
    files,
    filesWithMemory: () =>
      files().filter((name) => readFileSync(join(state, name), 'utf8').includes('misses')),
  };
}

async function playAndResign({ session }) {
  await nextTurn();
  await session.turn.fire([{ row: 3, column: 0 }]);
  await session.resign();
  await nextTurn();
}

const gamesOn = async (device) => (await heatMapsFor(device, RULES)).games;

test('the games of release 1.2 go on with their memory, which moves out of their files', async () => {
  const { device } = releasedFolder();
  for (const round of [1, 2]) {
    for (const stored of gameFilesIn(UNFINISHED)) {
      const { session, file } = await openStored(device, stored);
      expect(session.memory.games, `opening ${round}`).toHaveLength(3);
      expect(readFileSync(file.path, 'utf8') + session.save).not.toContain('memory');
    }
  }
  expect([gameFilesIn(UNFINISHED).length, await gamesOn(device)]).toEqual([2, 3]);
});

test('a finished game is remembered, and leaves no memory in or beside its file', async () => {
  const { device, filesWithMemory } = releasedFolder();
  const before = filesWithMemory();
  await playAndResign(openLocal(device, { game: await startAtOnce(device, RULES, 'expert') }));
  expect([await gamesOn(device), filesWithMemory()]).toEqual([4, before]);
});

test('forgetting reaches finished games and those under way, and loses none', async () => {
  const { device, files, filesWithMemory } = releasedFolder();
  const games = files().filter((name) => !name.startsWith('device'));
  const { session } = openLocal(device, { game: await startAtOnce(device, RULES, 'expert') });
  await nextTurn();
  expect(filesWithMemory()).toHaveLength(6);
  forget(device);
  await session.turn.fire([{ row: 3, column: 0 }]);
  await nextTurn();
  expect([session.memory, filesWithMemory()]).toEqual([undefined, []]);
  expect(files()).toEqual(expect.arrayContaining(games));
});

test('a game from a save teaches nothing, even once it has been resumed', async () => {
  const { device } = releasedFolder();
  const { session } = openLocal(device, { game: await startAtOnce(device, RULES, 'expert') });
  await nextTurn();
  const { file } = openLocal(device, { game: unwrap(parseSave(session.save)) }, 'save');
  await playAndResign(await openStored(device, file));
  expect(await gamesOn(device)).toBe(3);
});

test('a lesson waits for another terminal that is writing the memory', async () => {
  const { device, state } = releasedFolder();
  const game = openLocal(device, { game: await startAtOnce(device, RULES, 'expert') });
  // The other terminal has read the memory under the lock, and writes it back a moment later.
  const [memory, lock] = ['memory', 'memory.lock'].map((name) =>
    JSON.stringify(join(state, 'device', name)),
  );
  const other = spawn(process.execPath, [
    '-e',
    `fs.mkdirSync(${lock}); const text = fs.readFileSync(${memory}); console.log();
     setTimeout(() => { fs.writeFileSync(${memory}, text); fs.rmdirSync(${lock}); }, 300);`,
  ]);
  const ended = once(other, 'close');
  await once(other.stdout, 'data');
  await playAndResign(game);
  await ended;
  expect(await gamesOn(device)).toBe(4);
});

test('a lock that a killed terminal left behind is taken over', async () => {
  const { device, state } = releasedFolder();
  const lock = join(state, 'device', 'memory.lock');
  mkdirSync(lock);
  utimesSync(lock, 0, 0);
  forget(device);
  expect(readdirSync(join(state, 'device'))).toEqual([]);
});
