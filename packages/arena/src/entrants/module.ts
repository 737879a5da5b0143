import { spawnSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Program } from '@battleship/programs';
import type { Respondent } from './entrant.ts';
import { pack, unpack } from './packing.ts';
import type { Pipe } from './pipe.ts';
import {
  type Answer,
  answerOf,
  detailOf,
  type Fault,
  MAX_TRACE,
  type Question,
} from './protocol.ts';

type Exports = Partial<Record<'default' | 'hide' | 'end', (...args: unknown[]) => unknown>>;

/** The host answers on a descriptor of its own, so that a module is free to print. */
export const HOST_CHANNEL = 3;
const HEAP_MB = 512;
/** For Node and the host to start, which is none of the module's doing. */
const START_SECONDS = 120;

/** The child process that calls `hostModule`. */
export function hostOf(url: string, script: string): Program {
  return { command: [process.execPath, `--max-old-space-size=${HEAP_MB}`, script, url] };
}

export function askModule(pipe: Pipe, timeout: number): Respondent['ask'] {
  const exchange = async (seconds: number, question?: Question): Promise<Answer> => {
    const line = await pipe.exchange(seconds, question && pack(question));
    return typeof line === 'string' ? JSON.parse(line) : { fault: line };
  };
  const loading = (async () =>
    (await exchange(START_SECONDS)).fault ?? (await exchange(timeout)).fault)();
  return async (question) => {
    const fault = await loading;
    return fault ? { fault } : exchange(timeout, question);
  };
}

/** What the child process runs. It reports that it has started, then that it has loaded. */
export async function hostModule(url: string): Promise<void> {
  process.on('uncaughtException', (error) => fail('crashed', error));
  const questions = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  reply({});
  const exports = await load(url);
  reply({});
  for await (const line of questions) {
    const question = unpack(JSON.parse(line));
    const start = performance.now();
    try {
      reply(answerOf(await call(exports, question), question, performance.now() - start));
    } catch (error) {
      fail('threw', error);
    }
  }
  // The module's timers would keep the process alive.
  process.exit();
}

function call({ default: shoot, hide, end }: Exports, question: Question): unknown {
  switch (question.type) {
    case 'hide':
      return hide?.(question.rules, question.seed);
    case 'end':
      return end?.(question.view);
    default:
      return shoot?.(question.chart, question.seed, question.count, question.incoming);
  }
}

async function load(url: string): Promise<Exports> {
  try {
    const exports: Exports = await import(url);
    if (typeof exports.default !== 'function') {
      throw new TypeError('its default export is not a function');
    }
    // Node does not see every name that a CommonJS module puts on its function.
    return { ...(exports.default as Exports), ...exports };
  } catch (error) {
    if (!(error instanceof SyntaxError)) return fail('cannot-load', error);
    // A syntax error that is caught no longer says which line it is in.
    const check = spawnSync(process.execPath, ['--check', fileURLToPath(url)], {
      encoding: 'utf8',
    });
    return fail('cannot-load', error, check.stderr.split('\n\n')[0] || undefined);
  }
}

function reply(message: Answer | Record<string, never>): void {
  writeSync(HOST_CHANNEL, `${JSON.stringify(message)}\n`);
}

function fail(code: Fault['code'], error: unknown, trace = framesOf(error)): never {
  reply({ fault: { code, detail: detailOf(error), trace: trace.slice(0, MAX_TRACE) } });
  return process.exit(1);
}

/** The lines of an error's stack that lie in the module's code, not in Node's or ours. */
function framesOf(error: unknown): string {
  const lines = error instanceof Error ? `${error.stack}`.split('\n') : [];
  const isOwn = (line: string): boolean =>
    /^\s+at .*\d\)?$/.test(line) && !/[ (]node:/.test(line) && !line.includes(import.meta.url);
  return lines.filter(isOwn).join('\n');
}
