import type { Brief } from '../brief.ts';
import { countedWith, type Report } from '../report.ts';
import { type Language, WORDS } from '../words/words.ts';
import { makeNote, makePage } from './page.ts';
import { describeAdjustment, markOf, standingOf } from './summary.ts';
import { escapeMarkup } from './visible.ts';

/** What the page shows of one report. It is small enough to keep for a whole class. */
export interface PageRow extends Pick<Report, 'passed' | 'mark' | 'scale' | 'notes'> {
  readonly name: string;
  /** The student's page, beside this one. */
  readonly file: string;
  readonly standing: string;
  readonly failed: readonly string[];
}

const MOST_FAULTS = 10;

const STYLE = `
  table { width: 100%; }
  th, td { padding: .45rem .6rem; border-bottom: 1px solid #8885; }
  thead th { border-bottom-width: 2px; }
  tbody th { font-weight: normal; overflow-wrap: anywhere; min-width: 6rem; }
  td p { margin: .2rem 0 0; font-size: .9rem; overflow-wrap: anywhere; }
  .number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
  @media (max-width: 36rem) {
    .students tr { display: grid; grid-template-columns: 1fr auto; }
    .students tr > :not(:last-child) { border: 0; padding-bottom: 0; }
    .students tr > :last-child { grid-column: span 2; }
  }`;

export function pageRowOf(name: string, file: string, report: Report): PageRow {
  const { passed, mark, scale, language } = report;
  const notes = [
    ...report.notes,
    ...report.adjustments.map((it) => describeAdjustment(it, language)),
  ];
  const failed = countedWith(report, 'failed').map(({ requirement }) => requirement);
  const standing = standingOf(report);
  return { name, file, passed, mark, scale, notes, standing, failed };
}

/** The page links to `tables`, which lie beside it. */
export function makeClassPage(
  rows: readonly PageRow[],
  tables: readonly string[],
  { brief, language }: { brief: Brief; language: Language },
): string {
  const { labels } = WORDS[language];
  const titles = brief.titles[language];
  const marks = rows.flatMap(({ mark }) => mark ?? []);
  const mean = marks.length > 0 ? marks.reduce((sum, mark) => sum + mark) / marks.length : null;
  const title = labels.classTitle(brief.title);
  return makePage({
    language,
    title,
    style: STYLE,
    body: [
      `<h1>${title}</h1>`,
      `<p>${labels.classPassed(rows.filter(({ passed }) => passed).length, rows.length)}`,
      `${labels.meanMark}: ${markOf({ mark: mean, scale: rows[0]?.scale ?? 0, language })}.</p>`,
      `<p>${tables.map((file) => linkTo(file, file)).join(' · ')}</p>`,
      makeFaults(rows, titles, language),
      `<h2>${labels.submissions}</h2>`,
      '<table class="students">',
      `<thead><tr><th>${labels.submission}</th><th class="number">${labels.mark}</th><th>${labels.faults}</th></tr></thead>`,
      '<tbody>',
      ...rows.map((row) => makeRow(row, titles, language)),
      '</tbody>',
      '</table>',
    ],
  });
}

type Titles = Brief['titles'][Language];

function makeFaults(rows: readonly PageRow[], titles: Titles, language: Language): string {
  const { labels } = WORDS[language];
  const commonest = Object.entries(titles)
    .map(([name, title]) => ({
      name,
      title,
      count: rows.filter(({ failed }) => failed.includes(name)).length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_FAULTS)
    .map(
      ({ name, title, count }) =>
        `<tr><td class="number">${count}</td><td><code class="tag">${name}</code> ${escapeMarkup(title)}</td></tr>`,
    );
  if (commonest.length === 0) return '';
  return `<h2>${labels.commonestFaults}</h2>
<table>
<thead><tr><th class="number" style="width: 0">${labels.failedBy}</th><th>${labels.requirement}</th></tr></thead>
<tbody>
${commonest.join('\n')}
</tbody>
</table>`;
}

function makeRow(row: PageRow, titles: Titles, language: Language): string {
  const faults = [
    row.passed ? `<b class="passed">${row.standing}</b>` : row.standing,
    ...row.failed.map(
      (name) => `<code class="tag" title="${escapeMarkup(titles[name] ?? '')}">${name}</code>`,
    ),
    ...row.notes.map(makeNote),
  ];
  const mark = markOf({ ...row, language });
  return `<tr><th scope="row">${linkTo(row.file, row.name)}</th><td class="number">${mark}</td><td>${faults.join(' ')}</td></tr>`;
}

function linkTo(file: string, text: string): string {
  return `<a href="./${encodeURIComponent(file)}">${escapeMarkup(text)}</a>`;
}
