import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { BRIEF, BUNDLE, quietly, SAMPLES, sandbox, TYPED, transcript, typedIn } from './run.ts';

const EXAMPLES = [
  [BRIEF, transcript('example-1')],
  [['-l', 'partita'], transcript('example-2')],
  [SAMPLES, transcript('slagskip')],
];

test("a lone copy of the bundle gives the briefs' examples from piped input", () => {
  const { run, path } = sandbox();
  copyFileSync(BUNDLE, path('copy.mjs'));
  for (const [args, text] of EXAMPLES) {
    expect(run([...args, '--echo'], typedIn(text), 'copy.mjs')).toEqual(quietly(text));
  }
});

test.each([
  ['as it is', (input) => input],
  ['with CRLF and a byte-order mark', (input) => `\ufeff${input.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', (input) => Buffer.from(`\ufeff${input}`, 'utf16le')],
  ['with no last newline', (input) => input.trimEnd()],
  ['in capitals', (input) => input.toUpperCase().replace('PARTITA', 'partita')],
  [
    'with spaces and leading zeros',
    (input) =>
      input
        .replace(/\d/g, '0$&')
        .replace(/[,: ]|^|$/gm, ' $& ')
        .replace(/\n *$/, '\n'),
  ],
])('input %s gives the examples, with nothing echoed', (_, retype) => {
  const { run } = sandbox();
  for (const [args, text] of EXAMPLES) {
    expect(run(args, retype(typedIn(text)))).toEqual(quietly(text.replace(TYPED, '')));
  }
});

/** Types each line once all that comes before it is on the screen. `script` lends the terminal. */
async function typeInTerminal(folder, args, text) {
  const words = [process.execPath, BUNDLE, ...args].map((word) => `'${word}'`).join(' ');
  const command = `test -t 0 && test -t 1 && ${words} 2>/dev/null`;
  const terminal =
    process.platform === 'linux'
      ? spawn('script', ['-qec', command, '/dev/null'], { cwd: folder })
      : spawn('sh', ['-c', 'cat | script -q /dev/null sh -c "$0"', command], { cwd: folder });
  const lines = [...text.matchAll(TYPED)];
  let screen = '';
  terminal.stdout.on('data', (chunk) => {
    screen += chunk.toString().replaceAll('\r', '');
    if (screen.length >= lines[0]?.index) terminal.stdin.write(lines.shift()[0]);
    if (screen.length >= text.length || !text.startsWith(screen)) terminal.stdin.end();
  });
  const [status] = await once(terminal, 'close');
  return { status, screen };
}

test('a real terminal shows the examples, byte for byte', async () => {
  const { folder } = sandbox();
  for (const [args, text] of EXAMPLES) {
    const ended = args === SAMPLES ? `${text}quit\n` : text;
    expect(await typeInTerminal(folder, args, ended)).toEqual({ status: 0, screen: ended });
  }
});

test('a lone copy says of every other command where it is, and its help lists none', () => {
  const { run, path } = sandbox();
  copyFileSync(BUNDLE, path('copy.mjs'));
  const commandsOf = (bundle) => run(['--help'], '', bundle).stdout.match(/(?<=^ {2})[a-z]+/gm);
  const own = commandsOf('copy.mjs');
  expect(own).toEqual(['slagskip', 'help']);
  const others = commandsOf(BUNDLE).filter((name) => !own.includes(name));
  expect(others).toContain('grade');
  for (const name of others) {
    expect(run([name, '--some', 'thing'], '', 'copy.mjs')).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(`^battleship: ${name}: .*not beside this one.*\n$`),
    });
  }
});

test("a save may have a command's name, in a lone copy too", () => {
  const { run, path } = sandbox();
  copyFileSync(BUNDLE, path('copy.mjs'));
  run(SAMPLES, 'save play\n');
  for (const bundle of [BUNDLE, 'copy.mjs']) {
    expect(run(['-l', 'play'], '', bundle).stdout).toMatch(/^Player One's turn:/);
  }
});
