// Times the marking of Slagskip consoles in the sandbox, less their compiling.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { submissionAt, withPrepared } from '@battleship/programs';
import { SLAGSKIP } from '../src/briefs/slagskip/index.ts';
import { examine, settingsOf } from '../src/examine.ts';

const SECONDS_TO_GIVE_UP = 10;
const SOLUTION = new URL('../test/slagskip/solution/', import.meta.url);
const READING = 'x = input.nextInt();';

/** What each console does in place of reading a shot. */
const UNREADABLE = {
  'takes shots in words': `while (!input.nextLine().equals("fire")) show(target); ${READING}`,
  'crashes on every shot': 'x = Integer.parseInt(input.nextLine() + "?");',
  'never answers': `while (input.nextLine() != null); ${READING}`,
  'prints without end': `while (!input.hasNextBoolean()) show(target); ${READING}`,
  hangs: `while (player == 0); ${READING}`,
  'sleeps before each refusal': `while (!input.nextLine().equals("fire")) {
    java.util.concurrent.locks.LockSupport.parkNanos(1_000_000_000L); show(target); } ${READING}`,
};

const root = mkdtempSync(join(tmpdir(), 'slagskip-bench-'));
process.on('exit', () => rmSync(root, { recursive: true }));

async function secondsFor(reading: string, expected: 'judged' | 'unjudged'): Promise<number> {
  const folder = mkdtempSync(join(root, 'student-'));
  for (const name of readdirSync(SOLUTION)) {
    const source = readFileSync(new URL(name, SOLUTION), 'utf8');
    writeFileSync(join(folder, name), source.replace(READING, reading));
  }
  return withPrepared(await submissionAt(folder), { sandbox: true }, async (program) => {
    const start = performance.now();
    const { outcome } = await examine(program, settingsOf({ brief: SLAGSKIP, seed: 1 }));
    if (outcome.kind !== expected) throw new Error(`A console was ${outcome.kind}: ${reading}`);
    return (performance.now() - start) / 1000;
  });
}

console.log(`A correct console is judged in ${(await secondsFor(READING, 'judged')).toFixed(1)} s`);
for (const [name, reading] of Object.entries(UNREADABLE)) {
  const seconds = await secondsFor(reading, 'unjudged');
  console.log(`A console that ${name} is given up in ${seconds.toFixed(1)} s`);
  if (seconds > SECONDS_TO_GIVE_UP) process.exitCode = 1;
}
