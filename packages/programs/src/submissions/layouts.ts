import { createReadStream } from 'node:fs';
import { parse } from 'node:path';
import { text } from 'node:stream/consumers';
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
interface Label extends Pick<Submission, 'student' | 'id' | 'layout'> {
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

/** `Name_7_assignsubmission_file`. Students who are in no team share a folder without a number. */
const MOODLE = /^((.*?)(?:_(\d+))?)_assignsubmission_([a-z]+)(?:_(.*))?$/s;

/** In lower case. It may end in a small number, as `team_2` does, if two ids still follow. */
const CANVAS_NAME = /[^\s\p{Lu}]*?(?:_\d\d?(?=_\d{3,}_(?:\d{2,}_|(?:text|link)\.html$)))?/u;
/** `name_4711_90_main.py`, in which 4711 is the student's id and 90 the file's. */
const CANVAS = new RegExp(
  `^(?:LATE_)?(${CANVAS_NAME.source})_(?:LATE_)?(\\d+|(?<=anon_)[a-zA-Z\\d]+)_(?:\\d+_(.+)|(?:text|link)\\.html)$`,
  'su',
);

/** `Title_user_attempt_2026-03-01-14-22-10_Main.java`, with `attempt` in the teacher's language. */
const BLACKBOARD = /^(.+?_[^_]+)_([^_\d]+)_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;
/** The first line of the text file beside each attempt, with `Name` in any language. */
const RECEIPT = /^[^:\n]*: *(?<student>.+) \((?<id>.+)\)/;

const WHOLE_PROJECT = /\.(zip|jar|rar|7z|gz|tgz)$/i;
const MAX_READ_BYTES = 200_000;

/** Gathers the items of a download by student, in order of name. */
export async function submissionsOf(items: readonly DiskItem[]): Promise<Submission[]> {
  const [blackboard, canvas] = [await blackboardLabels(items), canvasLabels(items)];
  const owners = new Map<string, [Label, ...Label[]]>();
  for (const item of items) {
    const label = moodleLabel(item) ?? blackboard.get(item) ?? canvas.get(item) ?? plainLabel(item);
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

async function gather(labels: readonly [Label, ...Label[]]): Promise<Submission> {
  const [{ owner, student, id, layout }] = labels;
  const works = labels.filter(({ isText }) => !isText);
  const usable = works.length > 0 ? works : labels;
  const latest = usable.filter(({ attempt }) => attempt === usable.at(-1)?.attempt);
  const parts = latest.map(({ item, given }) => ({ ...item, name: given }));
  return {
    name: (latest.length === 1 && latest[0]?.item.name) || owner,
    ...{ student, id, layout },
    parts: layout === 'canvas' ? await withoutRepeatNumbers(parts) : parts,
  };
}

function plainLabel(item: DiskItem): Label {
  const { name } = item;
  return { item, layout: 'plain', owner: name, student: '', id: '', given: name, isText: false };
}

function moodleLabel(item: DiskItem): Label | undefined {
  const [, owner, student = '', id = '', plugin, given] = MOODLE.exec(item.name) ?? [];
  if (owner === undefined) return undefined;
  const isText = plugin !== 'file';
  return { item, layout: 'moodle', owner, student, id, given: given || item.name, isText };
}

/**
 * A teacher's own names, such as `lab_1_4711_rossi.zip`, can look like Canvas's. So most of the
 * items must fit, and they must not make one student of several whole projects.
 */
function canvasLabels(items: readonly DiskItem[]): Map<DiskItem, Label> {
  const labels = items.flatMap((item): Label | [] => {
    const [, student, id = '', name] = CANVAS.exec(item.name) ?? [];
    if (student === undefined || item.isFolder) return [];
    const [owner, given, isText] = [`${student}_${id}`, name ?? item.name, name === undefined];
    return { item, layout: 'canvas', owner, student, id, given, isText };
  });
  const students = new Set(labels.map(({ owner }) => owner)).size;
  const projects = labels.filter(({ given }) => WHOLE_PROJECT.test(given)).length;
  const isCanvas = 2 * labels.length >= items.length && (students > 1 || projects <= 1);
  return new Map(isCanvas ? labels.map((label) => [label.item, label]) : []);
}

/**
 * Canvas renames `game.mjs` to `game-2.mjs` when it is handed in again, which breaks the files that
 * refer to it. The number is the student's own if another file mentions it, or if it tells two
 * files apart.
 */
async function withoutRepeatNumbers(parts: readonly DiskItem[]): Promise<DiskItem[]> {
  const unnumbered = (name: string): string =>
    WHOLE_PROJECT.test(name) ? name : name.replace(/(?<=.)-\d+(?=(\.\w+)?$)/, '');
  const renamed: DiskItem[] = [];
  for (const part of parts) {
    const name = unnumbered(part.name);
    const { base, name: stem } = parse(part.name);
    const mentions = (source: string): boolean =>
      [base, `${stem}'`, `${stem}"`].some((mention) => source.includes(mention));
    let isOwn = name === part.name;
    for (const other of parts.filter((it) => it !== part)) {
      isOwn ||= unnumbered(other.name) === name || mentions(await startOf(other));
    }
    renamed.push(isOwn ? part : { ...part, name });
  }
  return renamed;
}

/**
 * Both the assignment's title and a user name may hold underscores, so only the receipt tells where
 * one ends. It also shows that a word in place of `attempt` is Blackboard's, and not a teacher's.
 */
async function blackboardLabels(items: readonly DiskItem[]): Promise<Map<DiskItem, Label>> {
  const named = items.flatMap((item) => {
    const [, owner, word = '', attempt = '', name] = BLACKBOARD.exec(item.name) ?? [];
    const [given, isText] = [name ?? item.name, name === undefined];
    return owner === undefined ? [] : { item, owner, word, attempt, given, isText };
  });
  const receipts = new Map<string, Pick<Label, 'student' | 'id'>>();
  const words = new Set(['attempt', 'poging']);
  for (const { item, owner, word } of named.filter(({ isText }) => isText)) {
    const { student, id } = RECEIPT.exec((await startOf(item)).slice(0, 500))?.groups ?? {};
    if (!student || !id || !owner.endsWith(`_${id}`)) continue;
    receipts.set(owner, { student, id });
    words.add(word);
  }
  const known = named.filter(({ word }) => words.has(word));
  const title = sharedStart(known.map(({ owner }) => owner));
  return new Map(
    known.map(({ word: _, ...label }) => {
      const user = label.owner.slice(title.length);
      const whose = receipts.get(label.owner) ?? { student: user, id: user };
      return [label.item, { ...label, ...whose, layout: 'blackboard' }];
    }),
  );
}

/** The longest start that all the names share and that ends with an underscore. */
function sharedStart(names: readonly string[]): string {
  const [first = ''] = names;
  const starts = [...first.matchAll(/_/g)].map(({ index }) => first.slice(0, index + 1));
  return starts.findLast((start) => names.every((name) => name.startsWith(start))) ?? '';
}

function startOf({ path }: DiskItem): Promise<string> {
  return text(createReadStream(path, { end: MAX_READ_BYTES })).catch(() => '');
}
