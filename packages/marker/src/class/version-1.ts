import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { UsageError } from '../errors.ts';
import { settingsOf } from '../examine.ts';
import { writtenIn } from '../gradebook/written.ts';
import type { Examination } from '../report.ts';
import { apartFrom, type Given } from './choices.ts';
import { KEPT, type ReportsFolder } from './folder.ts';
import { type Choices, type ClassRecord, type Member, newMember } from './record.ts';
import { isSameStudent } from './roll.ts';
import { columnOf, parseDecimal, parseSheet } from './spreadsheet.ts';
import type { Student } from './students.ts';

// Version 1.2 kept a roll, one file for each examination, and which options it had been given.

interface OldRoll extends Pick<Choices, 'brief' | 'seed' | 'language'> {
  readonly members: readonly Pick<OldKept, 'name' | 'fingerprint'>[];
}

interface OldKept extends Student, Pick<Choices, 'brief' | 'seed' | 'language'> {
  readonly fingerprint: string;
  readonly template?: readonly string[];
}

interface OldFile {
  readonly kept: OldKept;
  readonly examination: Omit<Examination, 'outcome'>;
}

const ROLL = join(KEPT, 'roll');
const OPTIONS = join(KEPT, 'options.txt');

/** The record of a folder that version 1.2 wrote, if this is one. Its files stay as they are. */
export function upgradedRecord(folder: ReportsFolder, given: Given): ClassRecord | undefined {
  const roll = folder.readJson<{ roll: OldRoll }>(ROLL)?.roll;
  if (!roll) return undefined;
  askForFiles(folder, given);
  // It did not record these two, so those that are given now are taken for the ones that it had.
  const { seconds } = settingsOf({ seconds: given.seconds });
  const unpack = given.unpack ?? false;

  const all = readdirSync(folder.pathOf(KEPT)).flatMap((name): OldKept | [] => {
    const file = join(KEPT, name);
    const old = /^[\da-f]{64}\.json$/.test(name) && folder.readJson<OldFile>(file);
    if (!old || old.kept.brief !== roll.brief) return [];
    const { brief, language, seed, template = false, fingerprint } = old.kept;
    const requirements = old.examination.checks.map(({ requirement }) => requirement);
    const exam = { brief, identity: '', requirements, language };
    folder.keepResult(memberOf(old.kept), {
      fingerprint,
      conditions: { ...exam, seed, seconds, template, unpack },
      time: timeOf(folder, file),
      examination: withOutcome(old.examination, requirements),
    });
    return old.kept;
  });
  const current = all.filter(({ name, fingerprint }) =>
    roll.members.some((it) => it.name === name && it.fingerprint === fingerprint),
  );
  const { brief, seed, language } = roll;
  const choices = { brief, language, seed, seconds, unpack, template: commonestCommand(current) };
  const marks = readOrNothing(folder, 'marks.csv', marksIn);
  const members = current.map((kept): Member => {
    const mark = marks?.get(kept.name);
    return {
      ...memberOf(kept),
      replaced: all
        .filter((it) => it !== kept && isSameStudent(it, kept))
        .map((it) => memberOf(it).handIn),
      own: apartFrom(choices, { seed: kept.seed, template: kept.template ?? false }),
      history: mark === undefined ? [] : [{ time: timeOf(folder, 'marks.csv'), mark, causes: [] }],
    };
  });
  const written = readOrNothing(folder, 'worksheet.csv', writtenIn);
  return { place: folder.realPath, choices, members, written };
}

export function namesInOldRoll(folder: ReportsFolder): string[] {
  return folder.readJson<{ roll: OldRoll }>(ROLL)?.roll.members.map(({ name }) => name) ?? [];
}

function askForFiles(folder: ReportsFolder, given: Given): void {
  const had = folder.has(OPTIONS) ? `${folder.read(OPTIONS)}` : '';
  const wanted = (['rubric', 'adjust'] as const).filter(
    (option) => had.includes(`--${option}`) && given[option] === undefined,
  );
  if (wanted.length === 0) return;
  const [give, forget] = ['--', '--no-'].map((start) =>
    wanted.map((it) => start + it).join(' and '),
  );
  throw new UsageError(
    `"${folder.path}" was marked with ${give}, by a release that did not remember files. Give ${give} once more, or ${forget} to do without.`,
  );
}

function memberOf(kept: OldKept): Member {
  return newMember(kept, { name: kept.name, fingerprint: kept.fingerprint });
}

/** A program that could not be started had 0 in the table, but needed a look and got no grade. */
function withOutcome(old: OldFile['examination'], requirements: string[]): Examination {
  if (old.started) return { ...old, outcome: { kind: 'judged' } };
  const checks = old.checks.map((it) => ({ ...it, status: 'not-checked' as const, failures: [] }));
  return { ...old, checks, outcome: { kind: 'unjudged', reasons: old.notes, requirements } };
}

/** The class's command was not recorded, only each student's. */
function commonestCommand(all: readonly OldKept[]): Choices['template'] {
  const commands = all.map(({ template = false }) => JSON.stringify(template));
  const count = (command: string): number => commands.filter((it) => it === command).length;
  return JSON.parse([...new Set(commands)].sort((a, b) => count(b) - count(a))[0] ?? 'false');
}

/** The teacher may have removed a table, or edited it out of shape. */
function readOrNothing<T>(
  folder: ReportsFolder,
  file: string,
  parse: (bytes: Uint8Array) => T,
): T | undefined {
  try {
    return folder.has(file) ? parse(folder.read(file)) : undefined;
  } catch (error) {
    if (error instanceof UsageError) return undefined;
    throw error;
  }
}

/** The marks of the last run, by submission. */
function marksIn(table: Uint8Array): Map<string, number | null> {
  const sheet = parseSheet(table, (rows) => rows.findIndex((cells) => cells.includes('mark')));
  const { header = [], rows = [] } = sheet ?? {};
  const at = columnOf(header, 'mark');
  return new Map(rows.map(({ cells }) => [cells[0] ?? '', parseDecimal(cells[at] ?? '') ?? null]));
}

function timeOf(folder: ReportsFolder, file: string): string {
  return statSync(folder.pathOf(file)).mtime.toISOString();
}
