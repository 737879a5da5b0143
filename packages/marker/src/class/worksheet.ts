import { stringify } from 'csv-stringify/sync';
import { UsageError } from '../errors.ts';
import { BYTE_ORDER_MARK } from '../formats/marks.ts';
import { columnOf, parseDecimal, parseSheet } from './spreadsheet.ts';
import type { Student } from './students.ts';

/** Moodle finds the columns by their text in the teacher's language, and reads its decimal sign. */
const MOODLE_LANGUAGES = [
  {
    id: 'Identifier',
    name: 'Full name',
    group: 'Group',
    grade: 'Grade',
    maximum: 'Maximum grade',
    modified: 'Last modified (grade)',
    comment: 'Feedback comments',
    decimalSign: '.',
  },
  {
    id: 'Identificativo',
    name: 'Nome completo',
    group: 'Gruppo',
    grade: 'Valutazione',
    maximum: 'Valutazione massima',
    modified: 'Ultima modifica (valutazione)',
    comment: 'Commenti',
    decimalSign: ',',
  },
] as const;

const HIDDEN_NAME = /^(Participant|Partecipante)\b/;

type MoodleLanguage = (typeof MOODLE_LANGUAGES)[number];

/** One row of the worksheet. */
export interface Participant {
  readonly id: string;
  /** "Participant" in blind marking. */
  readonly name: string;
  readonly group: string;
  readonly maximum: number;
  readonly cells: readonly string[];
}

/** Moodle's grading worksheet. */
export interface Worksheet {
  readonly language: MoodleLanguage;
  readonly header: readonly string[];
  readonly participants: readonly Participant[];
}

/** What goes into a participant's row. */
export interface Grading {
  /** The mark as a share of its scale. Without one, the grade stays as it is. */
  readonly share: number | undefined;
  /** HTML. */
  readonly comment: string;
}

/** Throws a `UsageError` that says why Moodle would not take it back. */
export function parseWorksheet(bytes: Uint8Array): Worksheet {
  const sheet = parseSheet(bytes, (rows) =>
    rows.findIndex((cells) => MOODLE_LANGUAGES.some(({ id }) => columnOf(cells, id) >= 0)),
  );
  const language = MOODLE_LANGUAGES.find(({ id }) => columnOf(sheet?.header ?? [], id) >= 0);
  if (!sheet || !language) {
    throw new UsageError(
      'this is not a grading worksheet in English or Italian. Set your language in Moodle to one of those, download it again, and keep that language until you have uploaded it.',
    );
  }
  const { header, rows } = sheet;
  for (const column of [language.grade, language.maximum, language.modified]) {
    if (columnOf(header, column) >= 0) continue;
    throw new UsageError(
      `there is no column "${column}". The assignment must be graded in points, and the worksheet keep its columns.`,
    );
  }
  const participants = rows.map(({ line, cells }) => {
    const cell = (column: string): string => cells[columnOf(header, column)]?.trim() ?? '';
    const refuse = (column: string): never => {
      throw new UsageError(`line ${line}: "${cell(column).slice(0, 40)}" is no ${column}`);
    };
    const [, word = '', id = ''] =
      /^(\D+?)\s*(\d+)$/.exec(cell(language.id)) ?? refuse(language.id);
    const maximum = parseDecimal(cell(language.maximum)) || refuse(language.maximum);
    return { id, name: cell(language.name) || word, group: cell(language.group), maximum, cells };
  });
  return { language, header, participants };
}

export interface Marked extends Student {
  /** Whether it is kept from another download, which may have been another assignment's. */
  readonly isEarlier: boolean;
}

/** The submission that a participant handed in, alone or with a team. */
export function submissionOf<T extends Marked>(
  { id, name, group }: Participant,
  students: readonly T[],
): T | undefined {
  const fromMoodle = students.filter(({ layout }) => layout === 'moodle');
  const isTeam = (it: T): boolean => asInFileName(it.student) === asInFileName(group);
  // A team has the same name and number in every assignment, so only this download speaks for it.
  const team = group !== '' && fromMoodle.find((it) => !it.isEarlier && isTeam(it));
  if (team) return team;
  const own = fromMoodle.find((student) => student.id === id);
  if (!own) return undefined;
  // The number may be a team's, or from another site. Before 4.1, a team's folder is `Team-Name`.
  const isNamed = asInFileName(own.student).endsWith(asInFileName(name));
  return isNamed || (group === '' && !own.isEarlier && mayBeOne(own.student, name))
    ? own
    : undefined;
}

/** Either name may be hidden, in another order, or have lost letters to a spreadsheet. */
function mayBeOne(one: string, other: string): boolean {
  const [these = [], those = []] = [one, other].map((name): string[] =>
    HIDDEN_NAME.test(name)
      ? []
      : (name
          .normalize('NFD')
          .toLowerCase()
          .match(/[a-z]{2,}/g) ?? []),
  );
  return these.length === 0 || those.length === 0 || these.some((word) => those.includes(word));
}

/** Without what Moodle takes out of a file's name. */
function asInFileName(name: string): string {
  return name.normalize().replace(/[\s_&<>"`|':\\/]/g, '');
}

/** The same rows, with commas and in UTF-8, as Moodle's upload form expects by default. */
export function makeWorksheet(
  { language, header, participants }: Worksheet,
  gradingOf: (participant: Participant) => Grading | undefined,
): string {
  const [gradeAt, commentAt] = [
    columnOf(header, language.grade),
    columnOf(header, language.comment),
  ];
  const rows = participants.map((participant) => {
    const cells = [...participant.cells];
    const { share, comment } = gradingOf(participant) ?? {};
    const { maximum } = participant;
    // An earlier grade may have got a decimal comma from a spreadsheet.
    cells[gradeAt] =
      share === undefined
        ? (cells[gradeAt] ?? '').replace(',', language.decimalSign)
        : `${Math.min(Math.round(100 * share * maximum) / 100, maximum)}`.replace(
            '.',
            language.decimalSign,
          );
    if (comment && commentAt >= 0) cells[commentAt] = comment;
    return cells;
  });
  return BYTE_ORDER_MARK + stringify([header, ...rows], { quoted_match: /[^\w.-]/ });
}
