import type { Source } from '@battleship/programs';
import type { Pair } from '../similarity/index.ts';
import { type Language, WORDS } from '../words/words.ts';
import { type ClassRow, describeUncounted, makePairs } from './class-page.ts';
import { makeLink, makeNote, makePage, makeSection } from './page.ts';
import { makeFindings, makeStanding, REPORT_STYLE } from './student-page.ts';
import { shellWord } from './text.ts';
import { escapeMarkup, linesOf } from './visible.ts';

/** All that is known of one submission. Times are in ISO's form. */
export interface Dossier extends ClassRow {
  /** The class's folder and the student, as `--reports` and `--play` take them. */
  readonly reports: string;
  readonly name: string;
  /** Oldest first. */
  readonly arrivals: readonly { readonly download: string; readonly time: string }[];
  readonly history: readonly { time: string; mark: string; causes: string }[];
  readonly pairs: readonly Pair[];
  readonly sources: readonly Source[];
}

const STYLE = `${REPORT_STYLE}
  body { max-width: 54rem; }
  nav { margin-bottom: 1rem; }
  .facts th { width: 13rem; color: var(--faint); }
  .facts code { font-size: .85rem; overflow-wrap: anywhere; }
  .source { counter-reset: line; }
  .source span { display: block; min-height: 1lh; padding-left: 5ch; text-indent: -5ch; }
  .source span::before { content: counter(line); counter-increment: line; display: inline-block; width: 4ch; margin-right: 1ch; color: var(--faint); text-align: right; text-indent: 0; }
  @media (max-width: 36rem) { .facts th { width: 35%; } }`;

/** It lies one folder below the class's page. It names classmates, so no student gets it. */
export function makeTeacherPage(dossier: Dossier): string {
  const { label, report, pairs, sources } = dossier;
  const { language } = report;
  const { labels } = WORDS[language];
  const body = [
    `<nav>${makeLink('../index.html', labels.wholeClass)} · ${makeLink(`../${dossier.studentsPage}`, labels.studentsPage)}</nav>`,
    `<h1>${escapeMarkup(label)}</h1>`,
    ...makeStanding(report),
    ...describeUncounted(dossier).map(makeNote),
    makeFacts(dossier),
    makeHistory(dossier),
    makePairs(pairs, language, '../'),
    ...makeFindings(report),
    makeSection(labels.sources, sources.map(makeSource)),
  ];
  return makePage({ language, title: label, style: STYLE, body });
}

function makeFacts({ report, time, lateness, arrivals, name, reports }: Dossier): string {
  const { language, command } = report;
  const { labels } = WORDS[language];
  const code = (words: readonly string[]): string =>
    words.length > 0 ? `<code>${escapeMarkup(words.map(shellWord).join(' '))}</code>` : '';
  const downloads = arrivals.map(
    (it) => `${escapeMarkup(it.download)}, ${dateIn(language, it.time)}`,
  );
  const facts = [
    [labels.handedIn, escapeMarkup(time ?? '')],
    [labels.lateness, lateness && `<b class="failed">${escapeMarkup(lateness)}</b>`],
    [labels.downloads, downloads.join('<br>')],
    [labels.command, code(command)],
    [labels.tryIt, code(['battleship', 'grade', '--reports', reports, '--play', name])],
  ];
  const rows = facts.map(([label, fact]) =>
    fact ? `<tr><th scope="row">${label}</th><td>${fact}</td></tr>` : '',
  );
  return `<table class="facts">${rows.join('')}</table>`;
}

function makeHistory({ history, report: { language } }: Dossier): string {
  const rows = history.map(
    ({ time, mark, causes }) =>
      `<tr><th scope="row">${dateIn(language, time)}</th><td><b>${mark}</b>${causes && ` (${causes})`}</td></tr>`,
  );
  return makeSection(WORDS[language].labels.history, [
    '<table class="facts">',
    ...rows,
    '</table>',
  ]);
}

function makeSource({ path, text }: Source): string {
  const lines = linesOf(text.replaceAll('\t', '    ')).map(
    (line) => `<span>${escapeMarkup(line)}</span>`,
  );
  return `<details open><summary><code>${escapeMarkup(path)}</code></summary>
<pre class="source">${lines.join('')}</pre>
</details>`;
}

function dateIn(language: Language, time: string): string {
  return new Date(time).toLocaleString(language, { dateStyle: 'medium', timeStyle: 'short' });
}
