// Times `grade --keep` when nothing has changed. Build first. Argument: the number of students.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { zipSync } from 'fflate';
import { Findings } from '../src/findings.ts';
import { BRIEFS, markClass } from '../src/index.ts';

const BUNDLE = fileURLToPath(new URL('../../../apps/cli/dist/battleship.mjs', import.meta.url));
const FAULTS_EACH = 5;
const ids = Array.from({ length: Number(process.argv[2] ?? 100) }, (_, index) => index + 1);

const folder = mkdtempSync(join(tmpdir(), 'marker-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));
const [download, worksheet, reports] = ['class.zip', 'grades.csv', 'reports'].map((name) =>
  join(folder, name),
) as [string, string, string];

function projectOf(id: number): Uint8Array {
  const sources = ['Main.java', 'Campo.java'].map((name) => {
    const text = readFileSync(new URL(`../test/italian/solution/flotta/${name}`, import.meta.url));
    return [`src/flotta/${name}`, Buffer.from(`// Student ${id}\n${text}`)];
  });
  return zipSync(Object.fromEntries(sources));
}

/** Only the second run is timed, so the first makes up its findings and starts no program. */
async function examine(): Promise<Findings> {
  const findings = new Findings();
  const board = '01....................\n'.repeat(20);
  const game = { options: [], typed: Array(50).fill('1,a'), expected: board, stderr: '' };
  for (const [index, requirement] of Object.keys(BRIEFS.italian.weights).entries()) {
    if (index >= FAULTS_EACH) findings.pass(requirement);
    else
      findings.fail(requirement, { ...game, problem: 'Wrong.', actual: board.replace('.', 'X') });
  }
  return findings;
}

const handIns = ids.map((id) => [`Student ${id}_${id}_assignsubmission_file/p.zip`, projectOf(id)]);
writeFileSync(download, zipSync(Object.fromEntries(handIns)));
const header = 'Identifier,Full name,Grade,Maximum grade,Last modified (grade),Feedback comments';
const rows = ids.map((id) => `Participant ${id},Student ${id},,100.00,-,`);
writeFileSync(worksheet, [header, ...rows].join('\n'));
const brief = { ...BRIEFS.italian, examine };
const command = { template: ['java', '{}'], unpack: true, sandbox: false };
await markClass(download, { reports, worksheet, brief, ...command });

console.log(`${cpus()[0]?.model}, Node ${process.version}, ${ids.length} students`);
for (const options of [['--keep', '--class', download], ['--keep']]) {
  const start = performance.now();
  const { stderr } = spawnSync(process.execPath, [
    BUNDLE,
    'grade',
    '--reports',
    reports,
    ...options,
  ]);
  const seconds = (performance.now() - start) / 1000;
  const isKept = `${stderr}`.includes(`Results kept from before: ${ids.length}.`);
  if (!isKept || !`${stderr}`.endsWith('No mark changed.\n')) throw new Error(`${stderr}`);
  console.log(`grade ${options.slice(0, 2).join(' ')}: ${seconds.toFixed(1)} s`);
}
