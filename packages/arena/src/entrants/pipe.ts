import { type Exit, LineChild, NotRunnable, type Program } from '@battleship/programs';
import type { Hosting } from './entrant.ts';
import { type Fault, MAX_TRACE } from './protocol.ts';

/** How a shell ends when it cannot find or run a program. */
const NOT_STARTED: readonly Exit['status'][] = [126, 127];

/** The seconds that one at fault gets for its last words. */
const GRACE = 1;

/** The lines to and from an entrant's process, with a fault for each way in which none comes. */
export class Pipe {
  readonly #child: Promise<LineChild | Fault>;
  #printed = Buffer.alloc(0);

  /** It answers on the descriptor `channel`. */
  constructor(command: string | Program, channel: 1 | 3, onOutput: Hosting['onOutput']) {
    const shell = typeof command === 'string';
    const keep = (chunk: Uint8Array): void => {
      this.#printed = Buffer.concat([this.#printed, chunk]).subarray(-MAX_TRACE);
    };
    this.#child = LineChild.start(shell ? { command: [command] } : command, {
      shell,
      channel,
      onOutput: onOutput ?? keep,
    }).catch((error: unknown) => {
      if (!(error instanceof NotRunnable)) throw error;
      return { code: 'cannot-load', detail: error.message };
    });
  }

  /** Its next line, after it has been sent `question`, if there is one. */
  async exchange(seconds: number, question?: object): Promise<string | Fault> {
    const child = await this.#child;
    if (!(child instanceof LineChild)) return child;
    if (question) child.send(JSON.stringify(question));
    const reply = await child.receive(seconds);
    if (reply.kind === 'line') return reply.line;
    const fault =
      reply.kind === 'exit' ? faultOf(reply) : { code: 'hung' as const, detail: `${seconds} s` };
    return { ...fault, trace: this.#printed.toString().trimEnd() };
  }

  /** Ends its input. Says whether it had to be killed, for still being there after `seconds`. */
  async end(seconds = GRACE): Promise<boolean> {
    const child = await this.#child;
    return child instanceof LineChild && (await child.end(seconds)).wasKilled;
  }
}

function faultOf({ status, excess }: Exit): Fault {
  if (excess) return { code: 'crashed', detail: `killed at the limit on ${excess}` };
  const detail = typeof status === 'string' ? `signal ${status}` : `exit status ${status}`;
  return { code: NOT_STARTED.includes(status) ? 'cannot-load' : 'crashed', detail };
}
