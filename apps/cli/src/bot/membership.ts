import { hash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { foldName, newToken, type RoomAddress } from '@battleship/online';
import * as v from 'valibot';
import { writeAtomically } from '../io/files.ts';
import { stateFolder } from '../play/games/game-file.ts';

/** `pid` is that of the bot that is using the token. */
const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ token: v.string(), pid: v.optional(v.number()) }),
);

/**
 * The token with which a bot of this name has been in the room before, so that a restart keeps its
 * results. While such a bot is running, another gets a new token, and the room refuses it the name.
 */
export function tokenOfBot({ id }: RoomAddress, name: string): string {
  const folder = join(stateFolder(), 'bots');
  const path = join(folder, hash('sha256', `${id} ${foldName(name)}`));
  const fresh = { token: newToken(), pid: process.pid };
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    // Of two that start at once, only one makes the file.
    writeFileSync(path, JSON.stringify(fresh), { flag: 'wx', mode: 0o600 });
  } catch {
    // It is there already, or nothing can be stored here and this run is a new member.
  }
  const { token, pid } = read(path) ?? fresh;
  if (pid && pid !== process.pid && isRunning(pid)) return fresh.token;
  writeAtomically(path, JSON.stringify({ token, pid: process.pid }), 0o600);
  process.once('exit', () => writeAtomically(path, JSON.stringify({ token }), 0o600));
  return token;
}

function read(path: string): v.InferOutput<typeof storedSchema> | undefined {
  try {
    return v.parse(storedSchema, readFileSync(path, 'utf8'));
  } catch {
    return undefined;
  }
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 is never delivered. It only asks whether there is such a process.
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
