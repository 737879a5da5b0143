import { spawnSync } from 'node:child_process';
import { writeSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import type { Chart } from '@battleship/engine';
import { type Answer, answerOf, detailOf, type Question } from './answer.ts';
import { playBatch, type Runner } from './batch.ts';
import { Child, type ChildSettings } from './child.ts';
import type { Conditions, Fault } from './conditions.ts';

type Shoot = (chart: Chart, seed: number, count?: number) => unknown;

/** The host answers on a descriptor of its own, so that a module is free to print. */
const CHANNEL = 3;
const HEAP_MB = 512;
/** For Node and the host to start, which is none of the module's doing. */
const START_SECONDS = 120;

/** Plays a module in a child process. `host` is a script and its arguments that call `hostModule`. */
export function startModule(
  host: readonly string[],
  conditions: Conditions,
  { timeout, onOutput }: ChildSettings,
): Runner {
  const node = [process.execPath, `--max-old-space-size=${HEAP_MB}`];
  const child = new Child([...node, ...host], CHANNEL, onOutput);
  const receive = async (seconds: number): Promise<Answer> => {
    const reply = await child.receive(seconds);
    return typeof reply === 'string' ? JSON.parse(reply) : { fault: reply };
  };
  const loading = (async () =>
    (await receive(START_SECONDS)).fault ?? (await receive(timeout)).fault)();
  const ask = async (question: Question): Promise<Answer> => {
    const fault = await loading;
    if (fault) return { fault };
    child.send(JSON.stringify(question));
    return receive(timeout);
  };
  return { play: (batch) => playBatch(conditions, batch, ask), stop: () => child.stop() };
}

/** What the child process runs. It reports that it has started, then that it has loaded. */
export async function hostModule(url: string): Promise<void> {
  process.on('uncaughtException', (error) => fail('crashed', error));
  const questions = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  reply({});
  const shoot = await load(url);
  reply({});
  for await (const line of questions) {
    const question: Question = JSON.parse(line);
    const { chart, seed, count } = question;
    const start = performance.now();
    try {
      reply(answerOf(await shoot(chart, seed, count), question, performance.now() - start));
    } catch (error) {
      fail('threw', error);
    }
  }
  // The module's timers would keep the process alive.
  process.exit();
}

async function load(url: string): Promise<Shoot> {
  try {
    const { default: shoot }: { default?: unknown } = await import(url);
    if (typeof shoot !== 'function') throw new TypeError('its default export is not a function');
    return shoot as Shoot;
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
  writeSync(CHANNEL, `${JSON.stringify(message)}\n`);
}

function fail(code: Fault['code'], error: unknown, trace = framesOf(error)): never {
  reply({ fault: { code, detail: detailOf(error), trace: trace.slice(0, 4000) } });
  return process.exit(1);
}

/** The lines of an error's stack that lie in the module's code, not in Node's or ours. */
function framesOf(error: unknown): string {
  const lines = error instanceof Error ? `${error.stack}`.split('\n') : [];
  const isOwn = (line: string): boolean =>
    /^\s+at .*\d\)?$/.test(line) && !/[ (]node:/.test(line) && !line.includes(import.meta.url);
  return lines.filter(isOwn).join('\n');
}
