import fs, { chmodSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { delimiter, join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { checkTools, submissionAt, withPrepared } from '../src/index.ts';
import { folderWith, outcomeOf, printedBy } from './support.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});

const handIn = (name, source = '') => submissionAt(join(folderWith({ [name]: source }), name));

test('a missing compiler stops the run only if most of the class needs it', async () => {
  const [script, c] = [await handIn('a.js'), await handIn('b.c', 'int main() {}')];
  vi.stubEnv('PATH', folderWith());
  await checkTools([script, c]);
  await checkTools([c], {}, 30);
  expect(await printedBy(c)).toMatchObject({ code: 'no-tool', tool: 'cc' });
  await expect(checkTools([script, c, c])).rejects.toMatchObject({
    fault: { code: 'missing-tool', tool: 'cc', submission: 'b.c' },
  });
});

test('a compiler that tells its version but builds nothing stops the run, if anyone needs it', async () => {
  const [script, c] = [await handIn('a.js'), await handIn('b.c', 'int main() {}')];
  const bin = folderWith({
    cc: '#!/bin/sh\ntest "$1" = --version || { echo no stdio.h; exit 1; }',
  });
  chmodSync(join(bin, 'cc'), 0o755);
  vi.stubEnv('PATH', bin + delimiter + process.env.PATH);
  await checkTools([script]);
  await expect(checkTools([script, script, c])).rejects.toMatchObject({
    fault: { code: 'broken-tool', tool: 'cc', detail: 'no stdio.h' },
  });
});

test("a disk that is too full to unpack on is no student's fault", async () => {
  const submission = await handIn('a.js');
  const full = Object.assign(new Error('ENOSPC: no space left on device'), { code: 'ENOSPC' });
  vi.spyOn(fs.promises, 'mkdir').mockRejectedValueOnce(full);
  syncBuiltinESMExports();
  await expect(printedBy(submission)).rejects.toMatchObject({
    fault: { code: 'no-temporary-folder', detail: full.message },
  });
});

test('a disk that one run finds full spoils all the work under way', async () => {
  const submission = await handIn('a.sh');
  const preparation = { template: ['sh', '{}'] };
  const fault = { code: 'no-temporary-folder' };
  const classmate = withPrepared(submission, preparation, async () => {
    vi.spyOn(fs, 'statfsSync').mockReturnValueOnce({ bavail: 0, bsize: 4096 });
    syncBuiltinESMExports();
    const own = withPrepared(submission, preparation, ({ pipes }) => outcomeOf(pipes));
    await expect(own).rejects.toMatchObject({ fault });
  });
  await expect(classmate).rejects.toMatchObject({ fault });
  expect(await printedBy(submission, preparation)).toBe('');
});
