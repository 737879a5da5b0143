import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, symlinkSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { markClass, markProgram, summaryOf, withSubmissions } from '../src/index.ts';

const SOLUTION = fileURLToPath(new URL('../test/italian/solution', import.meta.url));
const CLASS_SIZE = Number(process.argv[2] ?? 100);

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

async function medianSeconds(work: () => unknown): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 5; run++) {
    const start = performance.now();
    await work();
    times.push((performance.now() - start) / 1000);
  }
  return times.sort((a, b) => a - b)[2] as number;
}

console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, Node ${process.version}`);
const bare = await medianSeconds(() => execFileSync(process.execPath, ['-e', '0']));
const one = await medianSeconds(async () => {
  const report = await markProgram([process.execPath, join(SOLUTION, 'main.mjs')]);
  if (!report.passed) throw new Error(summaryOf(report));
});
console.log(`One program: ${one.toFixed(1)} s, ${Math.round(one / bare)} times "node -e 0"`);

const folder = mkdtempSync(join(tmpdir(), 'marker-bench-'));
try {
  for (let index = 0; index < CLASS_SIZE; index++) symlinkSync(SOLUTION, join(folder, `${index}`));
  const start = performance.now();
  let [done, passed] = [0, 0];
  await markClass(
    await withSubmissions(folder, false, async (submissions) => submissions),
    [process.execPath, '{}/main.mjs'],
    (report) => {
      if (report.passed) passed++;
      if (++done % Math.ceil(CLASS_SIZE / 10) !== 0) return;
      collectGarbage();
      const { heapUsed, rss } = process.memoryUsage();
      console.log(
        `After ${done}: heap ${(heapUsed / 1e6).toFixed(1)} MB, resident ${Math.round(rss / 1e6)} MB`,
      );
    },
  );
  console.log(`${passed} of ${done} passed in ${Math.round((performance.now() - start) / 1000)} s`);
  if (passed < done) process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
