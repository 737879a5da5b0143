import { readFile } from 'node:fs/promises';
import type { DiskItem } from './files.ts';

/** The course system that a download came from, as far as its names tell. */
export type CourseSystem = 'moodle' | 'canvas' | 'blackboard' | 'plain';

/** All that one student or team handed in. */
export interface Submission {
  /** That of its file or folder in the download or, if it has several, what their names share. */
  readonly name: string;
  /** As the download has it: also "Participant" or a team's name. It is empty in a plain one. */
  readonly student: string;
  /** The course system's number or user name. It is empty in a plain download. */
  readonly id: string;
  readonly layout: CourseSystem;
  /** Its files and folders, under the names that the student gave them. */
  readonly parts: readonly DiskItem[];
}

/** What the name of one item in a download says. */
interface ParsedName extends Pick<Submission, 'student' | 'id' | 'layout'> {
  readonly item: DiskItem;
  /** The start of the name, which tells whose it is. */
  readonly owner: string;
  /** The student's own name for it. */
  readonly given: string;
  /** Whether it is typed text or a receipt, and so no work to run. */
  readonly isText: boolean;
  /** Sorts later for a later attempt. */
  readonly attempt?: string;
}

/** Those who are in no team hand in as one that has no number. */
const MOODLE = /^((.*?)(?:_(\d+))?)_assignsubmission_([a-z]+)(?:_(.*))?$/s;
const CANVAS =
  /^(?:LATE_)?([^_\s]*)_(?:LATE_)?(\d+|(?<=anon_)[a-zA-Z\d]+)_(?:\d+_(.+)|(?:text|link)\.html)$/s;
const BLACKBOARD = /^(.+?_([^_]+))_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
const WHOLE_PROJECT = /\.(zip|jar|rar|7z|gz|tgz)$/i;

/** Gathers the items of a download by student, in order of name. */
export async function submissionsOf(items: readonly DiskItem[]): Promise<Submission[]> {
  const fromCanvas = isCanvas(items) ? canvasLabel : () => undefined;
  const owners = new Map<string, [ParsedName, ...ParsedName[]]>();
  for (const item of items) {
    const label =
      moodleLabel(item) ?? blackboardLabel(item) ?? fromCanvas(item) ?? plainLabel(item);
    const key = `${label.layout} ${label.owner}`;
    if (!owners.get(key)?.push(label)) owners.set(key, [label]);
  }
  const submissions: Submission[] = [];
  for (const labels of owners.values()) submissions.push(await gather(labels));
  return submissions.sort((a, b) => (a.name < b.name ? -1 : 1));
}

/** Whether a course system named it for one student. */
export function isStudents(item: DiskItem): boolean {
  return MOODLE.test(item.name);
}

async function gather(labels: readonly [ParsedName, ...ParsedName[]]): Promise<Submission> {
  const [first] = labels;
  const works = labels.filter(({ isText }) => !isText);
  const usable = works.length > 0 ? works : labels;
  const latest = usable.filter(({ attempt }) => attempt === usable.at(-1)?.attempt);
  const receipt = labels.find(({ layout, isText }) => layout === 'blackboard' && isText);
  return {
    name: (latest.length === 1 && latest[0]?.item.name) || first.owner,
    student: (receipt && (await nameInReceipt(receipt.item))) ?? first.student,
    id: first.id,
    layout: first.layout,
    parts: latest.map(({ item, given }) => ({ ...item, name: given })),
  };
}

function plainLabel(item: DiskItem): ParsedName {
  const { name } = item;
  return { item, layout: 'plain', owner: name, student: '', id: '', given: name, isText: false };
}

function moodleLabel(item: DiskItem): ParsedName | undefined {
  const [, owner, student = '', id = '', plugin, given] = MOODLE.exec(item.name) ?? [];
  if (owner === undefined) return undefined;
  const isText = plugin !== 'file';
  return { item, layout: 'moodle', owner, student, id, given: given || item.name, isText };
}

function canvasLabel(item: DiskItem): ParsedName | undefined {
  const [, student, id = '', name] = CANVAS.exec(item.name) ?? [];
  if (student === undefined || item.isFolder) return undefined;
  // A file that is handed in again gains a number, by which no other file knows it.
  const given = name?.replace(/(?<=.)-\d+(?=\.(java|h|py|js)$)/i, '') ?? item.name;
  const owner = `${student}_${id}`;
  return { item, layout: 'canvas', owner, student, id, given, isText: name === undefined };
}

/**
 * A teacher's own names, such as `lab_1_4711_rossi.zip`, can look like Canvas's. So most must fit,
 * and they must not make one student of several whole projects.
 */
function isCanvas(items: readonly DiskItem[]): boolean {
  const labels = items.flatMap((item) => canvasLabel(item) ?? []);
  const students = new Set(labels.map(({ owner }) => owner)).size;
  const projects = labels.filter(({ given }) => WHOLE_PROJECT.test(given)).length;
  return 2 * labels.length >= items.length && (students > 1 || projects <= 1);
}

function blackboardLabel(item: DiskItem): ParsedName | undefined {
  const [, owner, id = '', attempt = '', name] = BLACKBOARD.exec(item.name) ?? [];
  if (owner === undefined) return undefined;
  const [given, isText] = [name ?? item.name, name === undefined];
  return { item, layout: 'blackboard', owner, student: id, id, given, isText, attempt };
}

/** Blackboard's receipt begins `Name: Full Name (username)`, with the label in any language. */
async function nameInReceipt({ path }: DiskItem): Promise<string | undefined> {
  const receipt = await readFile(path, 'utf8').catch(() => '');
  return /^[^:\n]*: *(.+) \(.*\)/.exec(receipt.slice(0, 500))?.[1];
}
