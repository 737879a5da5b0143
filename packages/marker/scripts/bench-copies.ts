// Argument: how many hand-ins to compare. Each is 600 lines of Java, of which 100 are the course's.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { sourcesOf, withSubmissions } from '@battleship/programs';
import { zipSync } from 'fflate';
import { findCopies } from '../src/similarity/index.ts';
import { disguised, madeUpClass } from './made-up.ts';

const [size = 1000] = process.argv.slice(2).map(Number);
const COPIER_EVERY = 20;

const folder = mkdtempSync(join(tmpdir(), 'copies-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const [download, reports] = [join(folder, 'download'), join(folder, 'reports')];
mkdirSync(download);
mkdirSync(join(reports, 'similar'), { recursive: true });

const course = Buffer.from(madeUpClass(-1, 10));
for (let id = 1; id <= size; id++) {
  const own = id % COPIER_EVERY === 0 ? disguised(madeUpClass(id - 1, 50)) : madeUpClass(id, 50);
  const project = zipSync({ 'Course.java': course, 'Game.java': Buffer.from(own) });
  writeFileSync(join(download, `${id}.zip`), project);
}

const [start, cpuStart] = [performance.now(), process.cpuUsage()];
const { pairs, files } = await withSubmissions(download, true, (submissions) =>
  findCopies(
    submissions.map((it) => ({ name: it.name, label: it.name, sources: () => sourcesOf(it) })),
    [],
    'en',
  ),
);
for (const [file, content] of files) writeFileSync(join(reports, file), content);
const seconds = (performance.now() - start) / 1000;
const { user, system } = process.cpuUsage(cpuStart);

const planted = Math.floor(size / COPIER_EVERY);
console.log(`${cpus()[0]?.model}, Node ${process.version}`);
console.log(
  `${size} hand-ins compared in ${seconds.toFixed(1)} s (${((user + system) / 1e6).toFixed(1)} s of processor time), with at most ${Math.round(process.resourceUsage().maxRSS / 1000)} MB`,
);
console.log(`${pairs.length} pairs found, of ${planted} planted`);
if (pairs.length !== planted) process.exitCode = 1;
