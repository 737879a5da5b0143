import { describe, expect, test } from 'vitest';
import { onPipes, onPseudoTerminal } from '../src/index.ts';

// Each says "ready" and waits for a line, and then says "busy" and sleeps.
const COMMANDS = {
  'a shell': ['sh', '-c', 'echo ready; read line; echo busy; sleep 60'],
  'an event loop': [
    process.execPath,
    '-e',
    `console.log('ready');
     process.stdin.once('data', () => { setInterval(() => {}, 500); console.log('busy'); });`,
  ],
};

describe.skipIf(process.platform !== 'linux').each([
  ['on pipes', onPipes],
  ['on a terminal', onPseudoTerminal],
])('%s', (_, launcherOf) => {
  test.each(Object.entries(COMMANDS))(
    '%s is blocked only while it wants input',
    async (_, command) => {
      let output = '';
      const listener = { stdout: (text) => (output += text), stderr() {}, exit() {} };
      const child = await launcherOf({ command })([], listener);
      try {
        const patiently = { timeout: 30_000 };
        await expect
          .poll(() => output.includes('ready') && child.isBlocked(), patiently)
          .toBe(true);
        child.write('go\n');
        await expect.poll(() => output, patiently).toContain('busy');
        expect(child.isBlocked()).toBe(false);
      } finally {
        await child.kill();
      }
    },
  );
});
