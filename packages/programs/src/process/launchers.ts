import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { NotRunnable } from '../obstacle.ts';
import { Child, type Exit, type Invocation, type Program } from './child.ts';

export interface Listener {
  stdout(text: string): void;
  stderr(text: string): void;
  /** Comes after the last output. */
  exit(exit: Exit): void;
}

export type Launched = Pick<Child, 'write' | 'kill'>;

/** Starts a program in `folder`, with `options` after its own arguments. */
export type Launcher = (
  options: readonly string[],
  folder: string,
  listener: Listener,
) => Promise<Launched>;

/** The ways to start one program. */
export interface Launchers {
  readonly pipes: Launcher;
  readonly terminal?: Launcher;
}

export function launchersOf(program: Program): Launchers {
  return { pipes: onPipes(program), terminal: onPseudoTerminal(program) };
}

export function onPipes(program: Program): Launcher {
  return async (options, folder, listener) => {
    const command = [...program.command, ...options];
    return follow(await Child.start({ ...program, command }, { folder }), 2, listener);
  };
}

export function onPseudoTerminal(program: Program): Launcher {
  return async (options, folder, listener) => {
    const command = [...program.command, ...options];
    const child = await Child.start({ ...program, command }, { folder, through: script, pipes: 5 });
    const complaint = text(child.output(2)).catch(() => '');
    follow(child, 3, listener);
    const [pid] = await Promise.race([once(child.output(4), 'data'), child.exit.then(() => [])]);
    if (!pid) {
      const [detail = ''] = (await complaint).split('\n');
      throw new NotRunnable({ code: 'cannot-start', file: 'script', detail });
    }
    // The program leads a session of its own, which killing `script` does not end.
    child.handOver(Number(`${pid}`));
    return child;
  };
}

/**
 * Node cannot open a pseudo-terminal, but util-linux's `script` runs a shell command on one. The
 * words reach that shell in variables, so that none is read as code. It sends its process id on
 * descriptor 4, and the program's standard error on 3, which a terminal would mix with its output.
 */
function script(command: readonly string[]): Invocation {
  const words = command.map((word, index) => [`BATTLESHIP_WORD_${index}`, word]);
  const quoted = words.map(([name]) => `"$${name}"`).join(' ');
  const line = `stty -echo -onlcr; echo $$ >&4; exec ${quoted} 2>&3 3>&- 4>&-`;
  return {
    command: ['script', '-qefc', line, '/dev/null'],
    variables: { ...Object.fromEntries(words), SHELL: '/bin/sh', TERM: 'dumb' },
  };
}

function follow(child: Child, stderr: number, listener: Listener): Child {
  // A decoder drops the byte-order mark that .NET and PowerShell may begin with.
  const decoder = new TextDecoder();
  child.output(1).on('data', (bytes) => listener.stdout(decoder.decode(bytes, { stream: true })));
  child.output(stderr).setEncoding('utf8').on('data', listener.stderr);
  child.exit.then(listener.exit);
  return child;
}
