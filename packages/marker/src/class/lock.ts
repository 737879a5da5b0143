import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { atExit } from '@battleship/programs';

/** A run in a container may get the same process number as one that was killed there before. */
const heldHere = new Set<string>();

/**
 * Takes the lock at `path`, and gives the function that frees it. It gives nothing if a run that is
 * still going has it. The file holds a process number, so one that a killed run left is taken over.
 */
export function tryLock(path: string): (() => void) | undefined {
  try {
    writeFileSync(path, `${process.pid}`, { flag: 'wx' });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    const owner = Number(readFileSync(path, 'utf8'));
    if (owner === process.pid ? heldHere.has(path) : isRunning(owner)) return undefined;
    rmSync(path, { force: true });
    return tryLock(path);
  }
  heldHere.add(path);
  const remove = (): void => rmSync(path, { force: true });
  const cancelRemoval = atExit(remove);
  return () => {
    heldHere.delete(path);
    cancelRemoval();
    remove();
  };
}

function isRunning(pid: number): boolean {
  try {
    // Signal 0 only asks.
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
