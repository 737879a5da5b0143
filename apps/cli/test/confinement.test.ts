import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { checkSandbox } from '@battleship/programs';
import { describe, expect, test } from 'vitest';
import { BUNDLE, sandbox } from './run.ts';

describe.each([['grade'], ['contest', 'easy', '--games', '1']])(
  '%s under a command',
  (...words) => {
    /** The class's one program tells whether it saw the teacher's variable and file, and leaves a trace. */
    function runClass(PATH) {
      const { folder, path } = sandbox();
      mkdirSync(path('class'));
      writeFileSync(path('marks'), 'private');
      writeFileSync(
        path('class/a.sh'),
        `echo "saw [$SECRET$(cat '${path('marks')}' 2>&-)]" >&2; touch '${path('trace')}' 2>&-; exit 1`,
      );
      const args = [BUNDLE, ...words, '--class', 'class', '--', '/bin/sh', '{}'];
      const options = { cwd: folder, env: { PATH, SECRET: 'private' }, encoding: 'utf8' };
      const { status, stdout, stderr } = spawnSync(process.execPath, args, options);
      expect(existsSync(path('trace'))).toBe(false);
      return { status, printed: stdout + stderr };
    }

    test('confines each submission', async ({ skip }) => {
      await checkSandbox().catch(() => skip('bubblewrap does not work here'));
      expect(runClass(process.env.PATH).printed).toContain('saw []');
    });

    test('runs nothing where there is no sandbox, and names the cure', () => {
      const { status, printed } = runClass('');
      expect(printed).toMatch(/Nothing was run.*\n(.+\n)+--no-sandbox /);
      expect(status).toBe(2);
    });
  },
);
