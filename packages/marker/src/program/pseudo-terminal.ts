import { once } from 'node:events';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { NotRunnable } from '../errors.ts';
import { follow, type Launcher, start } from './child.ts';

/**
 * Node cannot open a pseudo-terminal, but util-linux's `script` runs a shell command on one. The
 * words reach that shell in variables, so that none is read as code. It sends its process id on
 * descriptor 4, and the program's standard error on 3, which a terminal would mix with its output.
 */
export function onPseudoTerminal(command: readonly string[]): Launcher {
  return async (options, folder, listener) => {
    const words = [...command, ...options].map((word, index) => [`BATTLESHIP_WORD_${index}`, word]);
    const quoted = words.map(([name]) => `"$${name}"`).join(' ');
    const line = `stty -echo -onlcr; echo $$ >&4; exec ${quoted} 2>&3 3>&- 4>&-`;
    const env = { ...Object.fromEntries(words), SHELL: '/bin/sh', TERM: 'dumb' };
    const child = await start(['script', '-qefc', line, '/dev/null'], folder, env, 5);
    const [stderr, pids] = child.stdio.slice(3) as [Readable, Readable];

    let complaint = '';
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      complaint += text;
    });
    // The program leads a session of its own, which killing `script` does not end.
    let leader: number | undefined;
    const running = follow(child, stderr, () => leader, {
      ...listener,
      exit: (exit) => listener.exit({ ...exit, status: signalOf(exit.status) ?? exit.status }),
    });
    const [pid] = await Promise.race([once(pids, 'data'), once(child, 'close').then(() => [])]);
    if (!pid)
      throw new NotRunnable((notes) => notes.cannotRun('script', complaint.split('\n')[0] ?? ''));
    leader = Number(`${pid}`);
    return running;
  };
}

/** `script` reports a signal as a shell does, by adding 128 to its number. */
function signalOf(status: number | string): string | undefined {
  return Object.entries(constants.signals).find(([, number]) => number + 128 === status)?.[0];
}
