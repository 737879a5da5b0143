import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Candidate } from './build/candidate.ts';
import { openProject } from './build/project.ts';
import { isInstalled, pathOf, type Tool } from './build/tools.ts';
import { withTemporaryFolder } from './cleanup.ts';
import { asNotRunnable, Breakdown, NotRunnable, throwIfExhausted } from './obstacle.ts';
import { type Preparation, withPrepared } from './prepare.ts';
import { noSandbox } from './process/cure.ts';
import { runToEnd } from './process/launchers.ts';
import type { Program } from './process/start.ts';
import type { Submission } from './submissions/layouts.ts';
import { submissionAt } from './submissions/submissions.ts';

type Toolchain = Tool | 'node';

const PROOF_SECONDS = 30;
const MAX_DETAIL_LINES = 5;

/** For each compiler, a program that needs its standard library. A jar needs only `java`. */
const PROOFS: Record<Exclude<Toolchain, 'java'>, readonly [file: string, source: string]> = {
  javac: [
    'Proof.java',
    'class Proof { public static void main(String[] a) { System.out.println(6 * 7); } }',
  ],
  cc: ['proof.c', '#include <stdio.h>\nint main(void) { printf("%d", 6 * 7); }'],
  'c++': ['proof.cpp', '#include <iostream>\nint main() { std::cout << 6 * 7; }'],
  python3: ['proof.py', 'import random\nprint(6 * 7)'],
  node: ['proof.js', 'console.log(String(6 * 7))'],
};

/** Throws a `Breakdown`, which names the cure, unless the sandbox works here. */
export async function checkSandbox(): Promise<void> {
  const complaint = await complaintOf({ command: ['/bin/sh', '-c', ':'], sandbox: {} }, /^/);
  if (complaint !== undefined) throw noSandbox(complaint);
}

/**
 * Proves each toolchain that the submissions need on a program of our own. Throws a `Breakdown` if
 * one is broken, or if one is missing that most of the class needs. `classSize` also counts those
 * who were marked earlier.
 */
export async function checkTools(
  submissions: readonly Submission[],
  preparation: Pick<Preparation, 'sandbox' | 'hint' | 'harness'> = {},
  classSize = submissions.length,
): Promise<void> {
  const users = new Map<Toolchain, string[]>();
  for (const submission of submissions) {
    const tool = await toolchainFor(submission, preparation);
    if (tool) users.set(tool, [...(users.get(tool) ?? []), submission.name]);
  }
  for (const [tool, [submission = '', ...others]] of users) {
    if (tool === 'node' || isInstalled(tool)) {
      const detail = await prove(tool, preparation.sandbox).catch(complaintIn);
      if (detail !== undefined) throw new Breakdown({ code: 'broken-tool', tool, detail });
    } else if (1 + others.length > classSize / 2) {
      throw new Breakdown({ code: 'missing-tool', tool, submission });
    }
  }
}

/** That of its likeliest program. */
function toolchainFor(
  submission: Submission,
  { hint, harness }: Preparation,
): Promise<Toolchain | undefined> {
  return withTemporaryFolder(async (folder) => {
    const project = await openProject(submission, folder, hint).catch(asNotRunnable);
    if (project instanceof NotRunnable) return undefined;
    const [likeliest] = project.candidates;
    return harness && !project.java.isEmpty ? 'javac' : likeliest && toolchainOf(likeliest);
  });
}

function toolchainOf({ language, sources }: Candidate): Toolchain {
  const java = sources.length > 0 ? 'javac' : 'java';
  return ({ java, c: 'cc', 'c++': 'c++', python: 'python3', javascript: 'node' } as const)[
    language
  ];
}

/** Gives what went wrong, if anything did. Being on the PATH proves nothing: macOS has stubs. */
async function prove(tool: Toolchain, sandbox = false): Promise<string | undefined> {
  if (tool === 'java') {
    const command = [await pathOf(tool), '-version'];
    return complaintOf({ command, sandbox: sandbox ? {} : undefined }, /version/);
  }
  const [file, source] = PROOFS[tool];
  return withTemporaryFolder(async (folder) => {
    await writeFile(join(folder, file), source);
    return withPrepared(await submissionAt(folder), { sandbox }, ({ program }) =>
      complaintOf(program as Program, /^42\s*$/m),
    );
  });
}

async function complaintOf(program: Program, expected: RegExp): Promise<string | undefined> {
  const { exit, output } = await runToEnd(program, PROOF_SECONDS);
  if (exit?.status === 0 && expected.test(output)) return undefined;
  return firstLinesOf(output) || (exit ? `exit status ${exit.status}` : 'no answer');
}

function complaintIn(error: unknown): string {
  throwIfExhausted(error);
  const { obstacle } = asNotRunnable(error);
  if (obstacle.code === 'does-not-compile') return firstLinesOf(obstacle.errors);
  return 'detail' in obstacle ? obstacle.detail : obstacle.code.replaceAll('-', ' ');
}

function firstLinesOf(text: string): string {
  return text.trim().split(/\r?\n/, MAX_DETAIL_LINES).join('\n');
}
