// Tries the built dialogues, `grade --no-sandbox` and a student's `check.mjs` on Windows.
// They need a JDK, gcc and Python on the PATH. On Linux, give the path of a Windows `node.exe`:
// it is run under Wine, and WINEPATH names the folders of the others.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { zipSync } from 'fflate';

const [wineNode, only = ''] = process.argv.slice(2);
if (!wineNode && process.platform !== 'win32') throw new Error('Give the path of a node.exe');
const NODE = wineNode ? ['wine', wineNode] : [process.execPath];

const folder = fs.mkdtempSync(join(tmpdir(), 'battleship Niccolò '));
process.on('exit', () => fs.rmSync(folder, { recursive: true, maxRetries: 5 }));
fs.cpSync(new URL('../../../apps/cli/dist', import.meta.url), join(folder, 'dist'), {
  recursive: true,
});

function write(files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(dirname(join(folder, name)), { recursive: true });
    fs.writeFileSync(join(folder, name), content);
  }
}

function read(name: string): string {
  return fs.readFileSync(join(folder, name), 'utf8');
}

function solution(file: string): string {
  return fs.readFileSync(new URL(`../test/italian/solution/${file}`, import.meta.url), 'utf8');
}

let runs = 0;

/** Its streams are files, since Node cannot use a Unix pipe under Wine. */
async function node(args: string[], input = ''): Promise<{ status: number; output: string }> {
  const [typed, printed] = [`typed-${++runs}`, `printed-${runs}`];
  write({ [typed]: input });
  const streams = [fs.openSync(join(folder, typed), 'r'), fs.openSync(join(folder, printed), 'a')];
  const [file = '', ...words] = [...NODE, ...args];
  const child = spawn(file, words, { cwd: folder, stdio: [...streams, streams[1]] });
  const [status] = await once(child, 'exit');
  for (const stream of streams) fs.closeSync(stream);
  return { status, output: read(printed) };
}

const battleship = (line: string, input?: string) =>
  node(['dist\\battleship.mjs', ...line.split(' ')], input);

const JAVASCRIPT = {
  'game.mjs': solution('game.mjs'),
  'main.mjs': `import fs from 'node:fs';
    import { game } from './game.mjs';
    import lines from 'lines';
    const turns = game(process.argv.slice(2), {
      write: (text) => process.stdout.write(text), warn: console.error, random: Math.random,
      readFile: (name) => fs.readFileSync(name, 'utf8'), writeFile: fs.writeFileSync,
    });
    if (!turns.next().done) for await (const line of lines()) if (turns.next(line).done) break;
    process.exit();`,
  'node_modules/lines/index.js': `module.exports = () => require('readline').createInterface(process.stdin);`,
};

/** Marks one hand-in, and gives its JSON report. */
async function marked(files: Record<string, string>, options = '') {
  const name = `hand-in-${runs}`;
  write(Object.fromEntries(Object.entries(files).map(([it, text]) => [`${name}/${it}`, text])));
  const { output } = await battleship(`grade .\\${name}\\ --no-sandbox --format json${options}`);
  assert.match(output, /^\{/);
  return JSON.parse(output) as { mark: number | null; notes: string[] };
}

const TRIALS: Record<string, () => Promise<void>> = {
  async 'the Italian dialogue reads CRLF, and saves to a path with backslashes'() {
    write({ 'saves/empty': '' });
    const typed = ['2:1,a,h', 'salva saves\\più', 'quit', ''].join('\r\n');
    await battleship('-r 5 -c 5 -n 2:1', typed);
    assert.match((await battleship('-l saves\\più', 'quit\r\n')).output, /gioca> /);
  },
  async 'the Slagskip dialogue takes a shot'() {
    assert.match((await battleship('slagskip', '1 1\r\n')).output, /Player Two's turn/);
  },
  async 'grade runs nothing without --no-sandbox, and names WSL'() {
    const { status, output } = await battleship('grade saves');
    assert.match(`${status} ${output}`, /^2 .*WSL.*--no-sandbox/s);
  },
  async 'Java gets full marks'() {
    const files = ['Main', 'Campo'].map((name) => `flotta/${name}.java`);
    const report = await marked(Object.fromEntries(files.map((it) => [`src/${it}`, solution(it)])));
    assert.equal(report.mark, 100, JSON.stringify(report));
  },
  async 'C that never flushes loses only what it loses on Linux'() {
    const report = await marked({ 'flotta.c': solution('flotta.c') }, ' --timeout 3');
    assert.equal(report.mark, 97, JSON.stringify(report));
  },
  async 'C++, Java and a Python package start beside their data, and print UTF-8'() {
    const programs: Record<string, string>[] = [
      {
        'a.cpp': `#include <fstream>\n#include <iostream>
          int main() { std::string s; std::ifstream("data\\\\word") >> s; std::cerr << s << " già"; }`,
      },
      {
        'src/A.java': `class A { public static void main(String[] a) throws Exception {
          System.err.print(new java.util.Scanner(new java.io.File("data/word")).next() + " già"); } }`,
      },
      {
        'game/end.py': 'END = " già"',
        'game/__main__.py': 'from .end import END\nexit(open("data\\\\word").read() + END)',
      },
    ];
    for (const files of programs) {
      assert.match(`${(await marked({ ...files, 'data/word': 'sea' })).notes}`, /sea già/);
    }
  },
  async 'check.mjs marks a zip made by Windows, with a library in it'() {
    await battleship('handout --out kit');
    const entries = Object.entries(JAVASCRIPT).map(([name, text]) => [
      `game/${name}`.replaceAll('/', '\\'),
      Buffer.from(text),
    ]);
    write({ 'work.zip': zipSync(Object.fromEntries(entries)) });
    const { status, output } = await node(['kit\\check.mjs', 'work.zip']);
    assert.match(`${status} ${output}`, /^0 .*100\/100/s);
  },
  async 'a program that hangs is killed with its child'() {
    const beats = (await node(['-p', 'path.resolve("beats")'])).output.trim();
    // It ends by itself within a minute, should nothing else end it.
    const child = `import time\nf = open(r'${beats}', 'ab', 0)\nfor _ in range(600): f.write(b'.'); time.sleep(0.1)`;
    const main = `import subprocess, sys\nsubprocess.run([sys.executable, 'child.txt'])`;
    await marked({ 'main.py': main, 'child.txt': child }, ' --timeout 3');
    const { length } = read('beats');
    await sleep(3000);
    assert.ok(read('beats').length === length, "It lives on. Wine 8's taskkill ignores /T.");
  },
  async 'a table that another program holds open is named, and stays whole'() {
    write({ 'class/a.txt': '' });
    await battleship('grade --class class --no-sandbox');
    const table = read('reports/marks.csv');
    write({ 'class/b.txt': '' });
    // Like Excel, Python lets nobody replace a file that it has open.
    const holder = `f = open('reports/marks.csv'); import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))`;
    const grade = ['dist\\battleship.mjs', 'grade', '--keep', '--class', 'class', '--no-sandbox'];
    const script = `const { status, stderr } = child_process.spawnSync('python',
      ['-c', ${JSON.stringify(holder)}, process.execPath, ...${JSON.stringify(grade)}], { encoding: 'utf8' });
      console.log(stderr); process.exit(status)`;
    const { status, output } = await node(['-e', script]);
    assert.match(`${status} ${output}`, /^2 .*marks\.csv/s);
    assert.equal(read('reports/marks.csv'), table);
  },
};

for (const [title, trial] of Object.entries(TRIALS).filter(([it]) => it.match(only))) {
  try {
    await trial();
    console.log(`ok: ${title}`);
  } catch (error) {
    console.log(`FAILED: ${title}\n${(error as Error).message.slice(0, 2000)}`);
    process.exitCode = 1;
  }
}
