import { totalmem } from 'node:os';
import {
  asNotRunnable,
  type Exit,
  LineChild,
  type Obstacle,
  type Program,
  withoutRunFolders,
} from '@battleship/programs';
import type { CommandEntrant, Hosting } from './entrant.ts';
import { type Fault, MAX_TRACE } from './protocol.ts';

/** How a shell ends when it cannot find or run a program. */
const NOT_STARTED: readonly Exit['status'][] = [126, 127];

/** The seconds that one at fault gets for its last words. */
const GRACE = 1;

/** The user's own command may need large tables, so it is only kept from filling the machine. */
const SHELL_BOUNDS = { megabytes: Math.max(2048, totalmem() / 2 / 2 ** 20), processes: 128 };

/** The lines to and from an entrant's process, with a fault for each way in which none comes. */
export class Pipe {
  readonly #child: Promise<LineChild | Fault>;
  #printed = Buffer.alloc(0);

  /** It answers on the descriptor `channel`. */
  constructor({ command }: CommandEntrant, channel: 1 | 3, onOutput?: Hosting['onOutput']) {
    const shell = typeof command === 'string';
    const program: Program = shell ? { command: [command], bounds: SHELL_BOUNDS } : command;
    const keep = (chunk: Uint8Array): void => {
      this.#printed = Buffer.concat([this.#printed, chunk]).subarray(-MAX_TRACE);
    };
    this.#child = LineChild.start(program, {
      shell,
      channel,
      onOutput: onOutput ?? keep,
    }).catch((error: unknown) => faultOfObstacle(asNotRunnable(error).obstacle));
  }

  /** Its next line, after it has been sent `question`, if there is one. */
  async exchange(seconds: number, question?: object): Promise<string | Fault> {
    const child = await this.#child;
    if (!(child instanceof LineChild)) return child;
    if (question) child.send(JSON.stringify(question));
    const reply = await child.receive(seconds);
    if (reply.kind === 'line') return reply.line;
    const trace = withoutRunFolders(this.#printed.toString());
    if (reply.kind === 'exit') return { ...faultOfExit(reply), trace };
    return { code: 'hung', detail: `${seconds} s`, trace };
  }

  /** Ends its input. Says whether it had to be killed, for still being there after `seconds`. */
  async end(seconds = GRACE): Promise<boolean> {
    const child = await this.#child;
    return child instanceof LineChild && (await child.end(seconds)).wasKilled;
  }
}

function faultOfObstacle({ code, ...particulars }: Obstacle): Fault {
  const detail = [code.replaceAll('-', ' '), ...Object.values(particulars)].join(': ');
  return { code: 'cannot-load', detail };
}

function faultOfExit({ status, excess }: Exit): Fault {
  if (excess) return { code: 'crashed', detail: `killed at the limit on ${excess}` };
  const detail = typeof status === 'string' ? `signal ${status}` : `exit status ${status}`;
  return { code: NOT_STARTED.includes(status) ? 'cannot-load' : 'crashed', detail };
}
