// Arguments: how many Java submissions to time, and how many in C to watch memory over.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { zipSync } from 'fflate';
import { markClass } from '../src/index.ts';

const [timed = 100, watched = 1000] = process.argv.slice(2).map(Number);

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

const folder = mkdtempSync(join(tmpdir(), 'marker-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function solution(file: string): string {
  return readFileSync(new URL(`../test/italian/solution/${file}`, import.meta.url), 'utf8');
}

/** A Moodle download in which each student has zipped these files. No two hand-ins are the same. */
function downloadOf(name: string, size: number, files: Record<string, string>): string {
  const students = Array.from({ length: size }, (_, id) => {
    const contents = Object.entries(files).map(([file, text]) => [
      file,
      Buffer.from(`// By student ${id}\n${text}`),
    ]);
    const project = zipSync(Object.fromEntries(contents));
    return [`Student ${id}_${id}_assignsubmission_file/project.zip`, project];
  });
  const path = join(folder, `${name}.zip`);
  writeFileSync(path, zipSync(Object.fromEntries(students)));
  return path;
}

type Options = Omit<Parameters<typeof markClass>[1], 'reports'>;

async function secondsFor(download: string, options: Options): Promise<number> {
  const start = performance.now();
  const passed = await markClass(download, { reports: `${download}-reports`, seed: 1, ...options });
  if (!passed) throw new Error('A correct solution did not pass');
  return (performance.now() - start) / 1000;
}

function memory(): string {
  collectGarbage();
  const { heapUsed, rss } = process.memoryUsage();
  return `heap ${(heapUsed / 1e6).toFixed(1)} MB, resident ${Math.round(rss / 1e6)} MB`;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);

if (timed > 0) {
  const sources = {
    'src/flotta/Main.java': solution('flotta/Main.java'),
    'src/flotta/Campo.java': solution('flotta/Campo.java'),
  };
  const java = downloadOf('java', timed, sources);
  const confined = await secondsFor(java, { sandbox: true });
  console.log(
    `${timed} different Java submissions from sources, sandboxed: ${confined.toFixed(0)} s`,
  );
  const kept = await secondsFor(java, { keep: true });
  console.log(`Again with --keep: ${kept.toFixed(1)} s`);

  // In short turns, since a machine's speed wanders by more than the sandbox costs.
  const few = downloadOf('few', 4, sources);
  let [inside, outside] = [0, 0];
  for (let round = 0; round < 12; round++) {
    inside += await secondsFor(few, { sandbox: true });
    outside += await secondsFor(few, { sandbox: false });
  }
  console.log(`The sandbox costs ${(100 * (inside / outside - 1)).toFixed(1)}%`);
}

if (watched > 0) {
  const unbuffered = '__attribute__((constructor)) void unbuffer(void) { setbuf(stdout, NULL); }';
  const c = downloadOf('c', watched, { 'flotta.c': `${solution('flotta.c')}\n${unbuffered}\n` });
  let done = 0;
  const tell = (line: string): void => {
    if (!line.startsWith('[') || ++done % Math.ceil(watched / 10) !== 0) return;
    console.log(`After ${done} in C: ${memory()}`);
  };
  await secondsFor(c, { tell });
  console.log(`With the tables written: ${memory()}`);
}
