import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PseudoTerminal } from './pseudo-terminal.ts';

const BUNDLE = fileURLToPath(new URL('../dist/battleship.mjs', import.meta.url));
const BRIEF = [
  ...['-r', '5', '-c', '5', '-n', '4:1,3:1,2:1'],
  ...['--computer-fleet', '4:1,a,v 3:1,e,v 2:4,c,h'],
  ...['--computer-shots', '2,a 2,c 4,c 1,b 5,a 4,e 5,e 2,e'],
];
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => {
  gc();
  console.error(process.memoryUsage().heapUsed, process.resourceUsage().maxRSS * 1024);
})`;

const cwd = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
// Extra certificates slow every start of Node alike, which would flatter the ratio.
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

function node(args: string[], input = ''): { ms: number; stdout: string; stderr: string } {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, {
    cwd,
    env,
    input,
    maxBuffer: 2 ** 30,
  });
  return { ms: performance.now() - start, stdout: `${stdout}`, stderr: `${stderr}` };
}

function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

function startUp(): void {
  const example = readFileSync(new URL('../test/fixtures/example-1.transcript', import.meta.url));
  const input = `${example}`.match(/(?<=> ).*\n/g)?.join('');
  // In pairs, so that both feel the same load.
  const pairs = Array.from({ length: 61 }, () => ({
    bare: node(['-e', '0']).ms,
    game: node([BUNDLE, ...BRIEF], input).ms,
  }));
  const bare = median(pairs.map((pair) => pair.bare));
  const game = median(pairs.map((pair) => pair.game));
  console.log(`The brief's example: ${game.toFixed(0)} ms, ${(game / bare).toFixed(2)}× node -e 0`);
}

function memory(): void {
  // A child's peak starts from its parent's size, so another process makes the input.
  const memoryFor = (text: string, times: number): string => {
    const typist = `process.stdout.write('casuale\\n' + ${JSON.stringify(text)}.repeat(${times}))`;
    const pipeline = 'typist=$1; shift; "$0" -e "$typist" | "$0" "$@" >/dev/null';
    const game = ['--expose-gc', '--import', REPORT_MEMORY, BUNDLE, ...BRIEF];
    const { stderr } = spawnSync('sh', ['-c', pipeline, process.execPath, typist, ...game]);
    const [live, resident] = `${stderr}`
      .split(' ')
      .map((bytes) => (Number(bytes) / 1e6).toFixed(1));
    return `${live} MB of heap in use at the end, ${resident} MB resident at the peak`;
  };
  for (const lines of [10_000, 100_000, 1_000_000]) {
    console.log(`${lines} lines: ${memoryFor('spia\n9,z\n', lines / 2)}`);
  }
  console.log(`One line of 200 MB: ${memoryFor('x'.repeat(1000), 200_000)}`);
}

function hardOnLargestBoard(): void {
  for (const fleet of ['5:1,4:1,3:2,2:1', '4:40']) {
    const match = ['-r', '20', '-c', '20', '-n', fleet, '--games', '20', '--threads', '1'];
    const { stdout } = node([BUNDLE, 'arena', 'hard', ...match, '--json']);
    const { mean }: { mean: number } = JSON.parse(stdout).shooters[0].msPerMove;
    console.log(`hard on 20×20 with ${fleet}: ${mean.toFixed(2)} ms a move`);
  }
}

function expertsMemory(): void {
  const everyCell = Array.from({ length: 400 }, (_, cell) => `${cell % 20} ${(cell / 20) | 0}\n`);
  const manySizes = '1,2,3,4,5,6,7,8,9,10,11,12,2x2,2x3,2x4,2x5,2x6,2x7,3x3,3x4,3x5,4x4';
  const fleets = {
    '5 ships': '5:1,4:1,3:2,2:1',
    '60 ships': '5:12,4:12,3:24,2:12',
    '22 sizes': `${manySizes.replaceAll(',', ':1,')}:1`,
  };
  for (const [name, fleet] of Object.entries(fleets)) {
    const game = [
      'slagskip',
      '--level',
      'expert',
      '-r',
      '20',
      '-c',
      '20',
      '-n',
      fleet,
      '--seed',
      '1',
    ];
    const probe = ['--expose-gc', '--import', REPORT_MEMORY];
    const { stderr } = node([...probe, BUNDLE, ...game], everyCell.join(''));
    const resident = Number(stderr.split(' ')[1]) / 1e6;
    console.log(
      `A game against expert on 20×20, ${name}: ${resident.toFixed(0)} MB resident at the peak`,
    );
  }
}

function crowdedFleets(): void {
  for (const fleet of ['20:10', '4:40', '1:200', '11:18']) {
    const { ms, stderr } = node([BUNDLE, '-r', '20', '-c', '20', '-n', fleet], 'casuale\n');
    console.log(
      `20×20 with ${fleet}: ${ms.toFixed(0)} ms to ${stderr ? 'give up' : 'place both fleets'}`,
    );
  }
}

/** From a key's writing to its frame's arrival in a terminal emulator. */
async function keysInPlay(): Promise<void> {
  // A large board with many ships keeps expert thinking for long enough to type meanwhile.
  const options = ['-r', '20', '-c', '20', '-n', '5:4,4:4,3:8', '--level', 'expert', '--seed', '1'];
  const game = new PseudoTerminal([BUNDLE, 'play', ...options], { cwd });
  const timed = async (key: string, frame: RegExp): Promise<number> => {
    const start = performance.now();
    await game.type(key).shows(frame);
    return performance.now() - start;
  };
  await game.shows('Ctrl-C');
  await game.type('*\r').shows('Your turn');

  const [shots, arrows]: [number[], number[]] = [[], []];
  for (let turn = 0; turn < 60; turn++) {
    const cell = `${'CGKO'[turn % 4]}${1 + (turn >> 2)}`;
    await game.type(cell).shows(`${cell}_`);
    shots.push(await timed('\r', new RegExp(`You: ${cell} `)));
    while (!game.screen.includes('Your turn')) {
      arrows.push(await timed('\x1b[F', /\[.\]$/m), await timed('\x1b[H', /\d \[.\]/));
    }
  }
  await game.close();
  for (const [name, times] of [
    ['An aiming key while expert thinks', arrows],
    ['A shot, stored and drawn', shots],
  ] as const) {
    const figures = `median ${median(times).toFixed(1)} ms, slowest ${Math.max(...times).toFixed(1)} ms`;
    console.log(`${name}: ${figures} of ${times.length}`);
  }
}

const BENCHMARKS = {
  startUp,
  keysInPlay,
  memory,
  hardOnLargestBoard,
  expertsMemory,
  crowdedFleets,
};
const chosen = process.argv.slice(2);
for (const [name, run] of Object.entries(BENCHMARKS)) {
  if (chosen.length === 0 || chosen.includes(name)) await run();
}
rmSync(cwd, { recursive: true });
