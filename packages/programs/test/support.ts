import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished, type TestContext } from 'vitest';
import {
  asNotRunnable,
  type Exit,
  type Launcher,
  type Preparation,
  type Submission,
  withPrepared,
} from '../src/index.ts';

/** A folder for one test, with these files in it. */
export function folderWith(files = {}, encoding: BufferEncoding = 'utf8') {
  const folder = mkdtempSync(join(tmpdir(), 'programs-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const bytes = (name) => Buffer.concat([Buffer.from(`${folder}/`), Buffer.from(name, encoding)]);
  for (const [name, content] of Object.entries<string | Buffer>(files)) {
    mkdirSync(bytes(name.replace(/[^/]*$/, '')), { recursive: true });
    if (!name.endsWith('/')) writeFileSync(bytes(name), content);
  }
  return folder;
}

export function need({ skip }: Pick<TestContext, 'skip'>, ...tools: string[]) {
  for (const tool of tools)
    skip(!!spawnSync(tool, ['--version']).error, `${tool} is not installed`);
}

/** Runs a program until it ends by itself. */
export function outcomeOf(launch: Launcher, folder?) {
  const output = { stdout: '', stderr: '' };
  return new Promise<Exit & typeof output>((resolve, reject) => {
    launch(
      [],
      {
        stdout: (text) => {
          output.stdout += text;
        },
        stderr: (text) => {
          output.stderr += text;
        },
        exit: (exit) => resolve({ ...exit, ...output }),
      },
      folder,
    ).catch(reject);
  });
}

/** What a submission's program prints, or the obstacle to running it. */
export function printedBy(submission: Submission, preparation: Preparation = {}) {
  return withPrepared(submission, preparation, async ({ pipes }) => {
    const { stdout, stderr } = await outcomeOf(pipes);
    return stdout + stderr;
  }).catch((error) => asNotRunnable(error).obstacle);
}
