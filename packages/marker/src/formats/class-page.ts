import type { Brief } from '../brief.ts';
import { countedWith, markOf, type Report } from '../report.ts';
import { type Language, WORDS } from '../words/words.ts';
import { escapeMarkup } from './visible.ts';

/** What the page shows of one report. It is small enough to keep for a whole class. */
export interface PageRow extends Pick<Report, 'passed' | 'mark' | 'scale' | 'notes'> {
  readonly name: string;
  /** The report's file, beside the page. */
  readonly file: string;
  readonly failed: readonly string[];
  readonly notChecked: number;
}

export const MARKS_FILE = 'marks.csv';

const MOST_FAULTS = 10;

const STYLE = `
  :root { color-scheme: light dark; font: 1rem/1.45 system-ui, sans-serif; }
  body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; }
  table { width: 100%; border-collapse: collapse; }
  th, td { padding: .45rem .6rem; border-bottom: 1px solid #8885; text-align: left; vertical-align: baseline; }
  thead th { border-bottom-width: 2px; }
  tbody th { font-weight: normal; overflow-wrap: anywhere; min-width: 7rem; }
  td p { margin: .2rem 0 0; font-size: .9rem; overflow-wrap: anywhere; }
  code { padding: .1rem .3rem; border-radius: .25rem; background: #8882; white-space: nowrap; }
  .number { text-align: right; font-variant-numeric: tabular-nums; white-space: nowrap; }
  .pass { color: light-dark(#17662e, #7fd996); font-weight: bold; }`;

export function pageRowOf(name: string, file: string, report: Report): PageRow {
  const { passed, mark, scale, notes } = report;
  const failed = countedWith(report, 'failed').map(({ requirement }) => requirement);
  const notChecked = countedWith(report, 'not-checked').length;
  return { name, file, passed, mark, scale, notes, failed, notChecked };
}

/** One page that needs no other file and runs no script. */
export function makeClassPage(rows: readonly PageRow[], brief: Brief, language: Language): string {
  const { labels } = WORDS[language];
  const mean = rows.reduce((sum, { mark }) => sum + (mark ?? 0), 0) / rows.length;
  return `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${labels.classTitle(brief.title)}</title>
<style>${STYLE}
</style>
<main>
<h1>${labels.classTitle(brief.title)}</h1>
<p>${labels.classPassed(rows.filter(({ passed }) => passed).length, rows.length)}
${labels.meanMark}: ${markOf({ mark: mean, scale: rows[0]?.scale ?? 0, language })}.
<a href="${MARKS_FILE}">${MARKS_FILE}</a></p>
${makeFaults(rows, brief, language)}
<h2>${labels.submissions}</h2>
<table>
<thead><tr><th>${labels.submission}</th><th class="number">${labels.mark}</th><th>${labels.faults}</th></tr></thead>
<tbody>
${rows.map((row) => makeRow(row, brief, language)).join('\n')}
</tbody>
</table>
</main>
</html>
`;
}

function makeFaults(rows: readonly PageRow[], brief: Brief, language: Language): string {
  const { labels } = WORDS[language];
  const titles = brief.titles[language];
  const commonest = Object.keys(titles)
    .map((name) => ({
      name,
      count: rows.filter(({ failed }) => failed.includes(name)).length,
    }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_FAULTS)
    .map(
      ({ name, count }) =>
        `<tr><td class="number">${count}</td><td><code>${name}</code> ${escapeMarkup(titles[name] ?? '')}</td></tr>`,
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

function makeRow(row: PageRow, brief: Brief, language: Language): string {
  const { labels } = WORDS[language];
  const titles = brief.titles[language];
  const faults = [
    ...(row.passed ? [`<span class="pass">${labels.verdicts.pass}</span>`] : []),
    ...row.failed.map((name) => `<code title="${escapeMarkup(titles[name] ?? '')}">${name}</code>`),
    ...(row.notChecked > 0 ? [`<p>${labels.notChecked}: ${row.notChecked}</p>`] : []),
    ...row.notes.map((note) => `<p>${escapeMarkup(note)}</p>`),
  ];
  const link = `<a href="./${encodeURIComponent(row.file)}">${escapeMarkup(row.name)}</a>`;
  const mark = markOf({ ...row, language });
  return `<tr><th scope="row">${link}</th><td class="number">${mark}</td><td>${faults.join(' ')}</td></tr>`;
}
