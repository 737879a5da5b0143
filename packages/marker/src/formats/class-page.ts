import type { Brief } from '../brief.ts';
import {
  type Adjustment,
  countedWith,
  hasEvidence,
  needsALook,
  type Report,
  reasonsOf,
} from '../report.ts';
import type { Pair } from '../similarity/index.ts';
import { type Language, WORDS } from '../words/words.ts';
import { makeLink, makeNote, makePage, makeSection } from './page.ts';
import { describeAdjustment, gistOf, markOf, numberIn, standingOf } from './summary.ts';
import { escapeMarkup } from './visible.ts';

/** Points by hand that no longer count. */
export interface Lapsed extends Adjustment {
  /** They stood in for a mark, and were not added to one. */
  readonly wasMark: boolean;
}

/** One submission, as the teacher's pages show it. Its pages are paths from the class's folder. */
export interface ClassRow {
  readonly label: string;
  readonly teachersPage: string;
  readonly studentsPage: string;
  readonly report: Report;
  readonly lapsed: readonly Lapsed[];
  /** What the adjustments would make of the mark, if that is outside the scale. */
  readonly cutOff?: number | undefined;
  /** When it was handed in, and how late, in the worksheet's words. */
  readonly time?: string | undefined;
  readonly lateness?: string | undefined;
}

export interface ClassView {
  readonly rows: readonly ClassRow[];
  readonly pairs: readonly Pair[];
  /** The labels of the hand-ins that are mostly code which most of the class has. */
  readonly mostlyCommon: readonly string[];
  /** The tables beside the page. */
  readonly files: readonly string[];
}

type Titles = Brief['titles'][Language];

const MOST_FAULTS = 6;
const MOST_PAIRS = 20;
const BANDS = 10;

const STYLE = `
  table { width: 100%; }
  td p { margin: .15rem 0 0; font-size: .9rem; overflow-wrap: anywhere; }
  td p:first-child { margin: 0; }
  th small, .files { color: var(--faint); }
  th small { float: right; margin: .15rem 0 0 .5rem; }
  .look { padding: .1rem .75rem .5rem; border-left: .3rem solid var(--fire); background: var(--shade); }
  .look h2 { margin-top: .6rem; }
  .look tr:last-child > * { border: 0; }
  .look th, .students tbody th { width: 19rem; }
  .beside { display: flex; flex-wrap: wrap; gap: 0 2.5rem; }
  .beside > section { flex: 1 1 20rem; min-width: 0; }
  .spread { display: grid; grid-template-columns: repeat(${BANDS}, 1fr); gap: 2px; margin: 0; padding: 0; list-style: none; font-size: .8rem; }
  .spread li { display: flex; flex-direction: column; justify-content: end; min-width: 0; height: 10.5rem; text-align: center; }
  .spread i { background: var(--sea); }
  .spread small { border-top: 1px solid; text-align: left; color: var(--faint); }
  .filters { display: flex; flex-wrap: wrap; gap: .5rem; margin: .5rem 0; }
  .filters[hidden], .students tr[hidden] { display: none; }
  .filters > * { flex: 1 1 9rem; box-sizing: border-box; min-width: 0; max-width: 20rem; min-height: 2.75rem; padding: 0 .5rem; border: 1px solid var(--faint); border-radius: .4rem; background: var(--paper); color: inherit; font: inherit; }
  th button { padding: .3rem 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; }
  th button::after { content: ' ↕'; color: var(--faint); }
  [aria-sort=ascending] button::after { content: ' ↑'; }
  [aria-sort=descending] button::after { content: ' ↓'; }
  @media (max-width: 36rem) {
    .look tr, .students tr { display: grid; grid-template-columns: 1fr auto; }
    .look th, .students tbody th { width: auto; }
    th small { float: none; }
    .look tr > :not(:last-child), .students tr > :not(:last-child) { border: 0; padding-bottom: 0; }
    .look tr > :last-child, .students tr > :last-child { grid-column: span 2; }
  }`;

/** Sorts the table by a cell's `data-order`, and filters it by a row's text and `data-kinds`. */
const SCRIPT = `
const [table, filters] = ['.students', '.filters'].map((it) => document.querySelector(it));
const [search, kind] = filters.children;
const rows = [...table.tBodies[0].rows];
const plain = (text) => text.normalize('NFD').replace(/\\p{M}/gu, '').toLowerCase().trim();
filters.hidden = false;
filters.oninput = window.onpageshow = () => {
  for (const row of rows) {
    const isOfKind = row.dataset.kinds.split(' ').includes(kind.value);
    row.hidden = !isOfKind || !plain(row.textContent).includes(plain(search.value));
  }
};
const headings = [...table.tHead.rows[0].cells];
headings.forEach((heading, column) => {
  const button = document.createElement('button');
  button.append(...heading.childNodes);
  heading.append(button);
  button.onclick = () => {
    const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const other of headings) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    const compare = (a, b) =>
      a.dataset.order
        ? a.dataset.order - b.dataset.order
        : a.textContent.localeCompare(b.textContent, document.documentElement.lang, { numeric: true });
    table.tBodies[0].append(...rows.toSorted((a, b) => sign * compare(a.cells[column], b.cells[column])));
  };
});
`;

export function makeClassPage(
  { rows, pairs, mostlyCommon, files }: ClassView,
  { brief, language }: { brief: Brief; language: Language },
): string {
  const { labels } = WORDS[language];
  const titles = brief.titles[language];
  const marks = rows.flatMap(({ report }) => report.mark ?? []);
  const mean = marks.length > 0 ? marks.reduce((sum, mark) => sum + mark) / marks.length : null;
  const scale = rows[0]?.report.scale ?? 0;
  const title = labels.classTitle(brief.title);
  const body = [
    `<h1>${escapeMarkup(title)}</h1>`,
    `<p>${passesOf(rows, language)} ${labels.meanMark}: ${markOf({ mark: mean, scale, language })}.`,
    `<br><span class="files">${files.map((file) => makeLink(file, file)).join(' · ')}</span></p>`,
    makeLook(rows, language),
    makePairs(pairs.slice(0, MOST_PAIRS), language),
    pairs.length > MOST_PAIRS
      ? `<p>${makeLink('similar.csv', labels.allPairs(pairs.length))}</p>`
      : '',
    makeMostlyCommon(mostlyCommon, language),
    '<div class="beside">',
    `<section>${makeSpread(marks, scale, language)}</section>`,
    `<section>${makeFaults(rows, titles, language)}</section>`,
    '</div>',
    `<h2>${labels.submissions}</h2>`,
    makeFilters(rows, titles, language),
    '<table class="students">',
    `<thead><tr><th>${labels.submission}</th><th class="number">${labels.mark}</th><th>${labels.faults}</th></tr></thead>`,
    '<tbody>',
    ...rows.map((row) => makeRow(row, titles, language)),
    '</tbody>',
    '</table>',
  ];
  return makePage({ language, title, style: STYLE, script: SCRIPT, body });
}

/** Such as "2 of 7 passed." Those that are left to a person count neither way. */
export function passesOf(rows: readonly { report: Report }[], language: Language): string {
  const { labels } = WORDS[language];
  const verdicts = rows.map(({ report }) => report.verdict);
  const count = (verdict: Report['verdict']) => verdicts.filter((it) => it === verdict).length;
  const decided = count('pass') + count('fail');
  return [
    ...(decided > 0 ? [labels.classPassed(count('pass'), decided)] : []),
    ...(count('by-hand') > 0 ? [labels.classByHand(count('by-hand'))] : []),
  ].join(' ');
}

/** Why a person must look at it: a sentence for each reason. */
function whyLookAt(row: ClassRow): string[] {
  const { report } = row;
  const { labels } = WORDS[report.language];
  const reasons = reasonsOf(report).map(gistOf);
  return [
    ...(needsALook(report) ? (reasons.length > 0 ? reasons : [labels.nothingApplies]) : []),
    ...describeUncounted(row),
  ];
}

/** A sentence for each way in which the teacher's points do not count in full. */
export function describeUncounted({ report, lapsed, cutOff }: ClassRow): string[] {
  const { language, scale } = report;
  const { labels } = WORDS[language];
  const markLapsed = hasEvidence(report) ? labels.wholeLapsed : labels.handInLapsed;
  return [
    ...lapsed.map((it) =>
      (it.wasMark ? markLapsed : labels.addedLapsed)(describeAdjustment(it, language)),
    ),
    ...(cutOff === undefined ? [] : [labels.cutOff(markOf({ mark: cutOff, scale, language }))]),
  ];
}

function makeLook(rows: readonly ClassRow[], language: Language): string {
  const { labels } = WORDS[language];
  const lines = rows.flatMap((row) => {
    const reasons = whyLookAt(row).map(makeNote).join('');
    return reasons
      ? `<tr><th scope="row">${makeLink(row.teachersPage, row.label)}</th><td>${reasons}</td></tr>`
      : [];
  });
  if (lines.length === 0) return `<p class="passed">${labels.nobodyNeedsALook}</p>`;
  return `<section class="look"><h2>${labels.needALook(lines.length)}</h2>
<table>${lines.join('\n')}</table>
</section>`;
}

/** `up` leads from the page to the class's folder. */
export function makePairs(pairs: readonly Pair[], language: Language, up = ''): string {
  const { labels } = WORDS[language];
  const items = pairs.map(
    ({ first, second, similarity, file }) =>
      `<p><b>${Math.round(100 * similarity)}%</b> ${makeLink(up + file, `${first} · ${second}`)}</p>`,
  );
  return makeSection(labels.muchAlike, items);
}

function makeMostlyCommon(labels: readonly string[], language: Language): string {
  const { copies } = WORDS[language];
  const texts = labels.length > 0 ? [copies.mostlyCommonAdvice, labels.join(' · ')] : [];
  return makeSection(
    copies.mostlyCommon,
    texts.map((text) => `<p>${escapeMarkup(text)}</p>`),
  );
}

/** A bar for each tenth of the scale. Full marks belong to the last. */
function makeSpread(marks: readonly number[], scale: number, language: Language): string {
  if (marks.length === 0) return '';
  const bandOf = (mark: number) => Math.min(Math.floor((BANDS * mark) / scale + 1e-9), BANDS - 1);
  const counts = Array.from(
    { length: BANDS },
    (_, band) => marks.filter((it) => bandOf(it) === band).length,
  );
  const bars = counts.map((count, band) => {
    const [from, to] = [band, band + 1].map((it) => numberIn(language, (it * scale) / BANDS));
    const height = ((8 * count) / Math.max(...counts)).toFixed(2);
    return `<li title="${from}–${to}: ${count}">${count || ''}<i style="height: ${height}rem"></i><small>${from}</small></li>`;
  });
  return makeSection(WORDS[language].labels.spread, ['<ol class="spread">', ...bars, '</ol>']);
}

/** What a student who has been judged has failed. */
function failedBy({ report }: ClassRow): string[] {
  return needsALook(report)
    ? []
    : countedWith(report, 'failed').map(({ requirement }) => requirement);
}

/** The requirements that anyone failed, commonest first, each with how many did. */
function faultsIn(rows: readonly ClassRow[], titles: Titles): [string, number][] {
  const failed = rows.flatMap(failedBy);
  return Object.keys(titles)
    .map((name): [string, number] => [name, failed.filter((it) => it === name).length])
    .filter(([, count]) => count > 0)
    .sort(([, a], [, b]) => b - a);
}

function makeFaults(rows: readonly ClassRow[], titles: Titles, language: Language): string {
  const lines = faultsIn(rows, titles)
    .slice(0, MOST_FAULTS)
    .map(
      ([name, count]) =>
        `<tr><td class="number">${count}</td><td><code class="tag">${name}</code> ${escapeMarkup(titles[name] ?? '')}</td></tr>`,
    );
  if (lines.length === 0) return '';
  return makeSection(WORDS[language].labels.commonestFaults, ['<table>', ...lines, '</table>']);
}

function makeFilters(rows: readonly ClassRow[], titles: Titles, language: Language): string {
  const { labels } = WORDS[language];
  const kinds = [
    ...Object.entries(labels.kinds),
    ...faultsIn(rows, titles).map(([name, count]) => [`failed:${name}`, `${name} (${count})`]),
  ];
  return `<div class="filters" hidden>
<input type="search" placeholder="${labels.search}" aria-label="${labels.search}">
<select aria-label="${labels.show}">${kinds.map(([value, text]) => `<option value="${value}">${text}</option>`).join('')}</select>
</div>`;
}

function makeRow(row: ClassRow, titles: Titles, language: Language): string {
  const { report, lateness } = row;
  const { labels } = WORDS[language];
  const failed = failedBy(row);
  const kinds = [
    'all',
    report.verdict,
    ...(lateness ? ['late'] : []),
    ...failed.map((it) => `failed:${it}`),
  ];
  const notes = [
    ...report.notes.map(gistOf),
    ...report.adjustments.map((it) => describeAdjustment(it, language)),
    ...(lateness ? [lateness] : []),
  ];
  const faults = [
    report.passed ? `<b class="passed">${standingOf(report)}</b>` : standingOf(report),
    ...failed.map(
      (name) => `<code class="tag" title="${escapeMarkup(titles[name] ?? '')}">${name}</code>`,
    ),
    ...notes.map(makeNote),
  ];
  const links = `${makeLink(row.teachersPage, row.label)} <small>${makeLink(row.studentsPage, labels.studentsPage)}</small>`;
  return `<tr data-kinds="${kinds.join(' ')}"><th scope="row">${links}</th><td class="number" data-order="${report.mark ?? -1}">${markOf(report)}</td><td data-order="${failed.length}">${faults.join(' ')}</td></tr>`;
}
