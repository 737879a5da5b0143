import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Exam } from './exam.ts';
import { Random } from './model/random.ts';
import { type Launcher, launcherFor } from './program/child.ts';
import { atExit } from './program/cleanup.ts';
import { withAbsolutePaths } from './program/command.ts';
import type { Report } from './report.ts';
import * as basics from './scenarios/basics.ts';
import * as computer from './scenarios/computer.ts';
import * as options from './scenarios/options.ts';
import * as refusals from './scenarios/refusals.ts';
import { saving } from './scenarios/saving.ts';

export interface MarkOptions {
  /** Repeats the marker's own choices. */
  readonly seed?: number | undefined;
  /** The time limit for one answer, on an idle machine. */
  readonly seconds?: number | undefined;
}

const DEFAULT_SECONDS = 10;

const WITH_CONTENTS = { recursive: true, force: true, maxRetries: 3 };

/** Plain games come first, so that a fault in them is known before it can be blamed on a special case. */
const SCENARIOS = {
  directions: basics.directions,
  winning: basics.winning,
  losing: basics.losing,
  quitting: basics.quitting,
  sideContact: refusals.sideContact,
  cornerContact: refusals.cornerContact,
  illegalPlacement: refusals.illegalPlacement,
  badPlacementInput: refusals.badPlacementInput,
  badShotInput: refusals.badShotInput,
  example: basics.example,
  repeating: basics.repeating,
  saving,
  boardSize: options.boardSize,
  optionOrder: options.optionOrder,
  largestBoard: options.largestBoard,
  sizeLimit: options.sizeLimit,
  fleetVariety: computer.fleetVariety,
  sweeping: computer.sweeping,
};

export function randomSeed(): number {
  return randomInt(1_000_000);
}

/** Marks the program that `command` starts. Throws a `UsageError` if it cannot be started at all. */
export async function mark(command: readonly string[], how: MarkOptions = {}): Promise<Report> {
  return {
    command,
    ...(await examine(launcherFor(withAbsolutePaths(command, process.cwd())), how)),
  };
}

export async function examine(
  launch: Launcher,
  { seed = randomSeed(), seconds = DEFAULT_SECONDS }: MarkOptions,
): Promise<Omit<Report, 'command'>> {
  const root = mkdtempSync(join(tmpdir(), 'battleship-grade-'));
  const cancelCleanup = atExit(() => rmSync(root, WITH_CONTENTS));
  const exam = new Exam(launch, { seconds, oddPrompts: new Set() }, root);
  const { findings } = exam;
  try {
    // A program that never reaches its first prompt has nothing more to show.
    const scenarios = (await basics.opening(exam)) ? Object.entries(SCENARIOS) : [];
    for (const [name, scenario] of scenarios) {
      exam.beginScenario(new Random(seed, name));
      await scenario(exam);
    }
  } finally {
    await rm(root, WITH_CONTENTS).catch(() => {
      findings.notes.add(`The program left files that could not be removed from ${root}.`);
    });
    cancelCleanup();
  }
  const checks = findings.checks();
  const passed = checks.every(({ status }) => status !== 'failed');
  return { seed, passed, checks, notes: [...findings.notes] };
}
