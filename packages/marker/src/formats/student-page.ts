import type { Counterexample, Input } from '../findings.ts';
import {
  type Check,
  earnedBy,
  hasEvidence,
  hiddenByFaults,
  needsALook,
  type Report,
  toFix,
} from '../report.ts';
import { type Labels, WORDS } from '../words/words.ts';
import { compare, errorLinesOf, stepsOf } from './comparison.ts';
import { makeNote, makePage, makeQuote, makeSection } from './page.ts';
import { describeAdjustment, markOf, numberIn, standingOf } from './summary.ts';
import { escapeMarkup, linesOf } from './visible.ts';

export const REPORT_STYLE = `
  body { max-width: 44rem; }
  h1 { margin: 0; font-size: 1.25rem; }
  h2 { margin: 1.75rem 0 .5rem; font-size: 1.15rem; }
  h3 { margin: 0; font-size: 1rem; }
  p { margin: .4rem 0; white-space: pre-line; }
  section { margin: 1rem 0; padding-top: 1rem; border-top: 1px solid var(--rule); }
  table { width: 100%; }
  .mark { margin: .5rem 0 0; font-size: 2.5rem; font-weight: bold; line-height: 1.1; }
  .steps { font: .8rem/1.6 monospace; overflow-wrap: anywhere; }
  .output { table-layout: fixed; background: #8881; }
  .output th, .output td { padding: 0 .25rem; border: 0; font-size: .8rem; }
  .output td { font: min(.85rem, 3.1vw)/1.35 monospace; overflow-wrap: anywhere; }
  .output tr > :last-child { border-left: 1px solid #8886; }
  .output del, .output ins { display: block; text-decoration: none; font-weight: bold; }
  .output ins { background: #2a43; }
  .output del { background: #e334; }`;

/** It leaves out the command, which may hold a path of the teacher's. */
export function makeStudentPage(report: Report, student = ''): string {
  const title = [report.title, student].filter(Boolean).join(': ');
  const body = [
    `<h1>${escapeMarkup(title)}</h1>`,
    ...makeStanding(report),
    ...makeFindings(report),
  ];
  return makePage({ language: report.language, title, style: REPORT_STYLE, body });
}

/** The mark, the verdict and the notes. */
export function makeStanding(report: Report): string[] {
  return [
    needsALook(report)
      ? ''
      : `<p class="mark${report.passed ? ' passed' : ''}">${markOf(report)}</p>`,
    `<p><b>${standingOf(report)}</b></p>`,
    ...report.notes.map(makeNote),
  ];
}

/** What the teacher said, and what the marker saw. */
export function makeFindings(report: Report): string[] {
  const { language, started, adjustments } = report;
  const { labels } = WORDS[language];
  return [
    makeSection(
      labels.fromTeacher,
      adjustments.map((it) => `<p>${escapeMarkup(describeAdjustment(it, language))}</p>`),
    ),
    makeSection(
      labels.fixFirst,
      toFix(report).map((check) => makeFault(check, report)),
      `<p>${labels.legend}</p>`,
    ),
    makeSection(
      labels.notChecked,
      hiddenByFaults(report).map(
        (check) => `<p>– ${escapeMarkup(check.title)}${makePrice(check, report)}</p>`,
      ),
      `<p>${labels.whyNotChecked}</p>`,
    ),
    ...report.transcripts.map(({ title, text }) => makeSection(title, [makeQuote(linesOf(text))])),
    started ? makeAllChecks(report, labels) : '',
  ];
}

/** What an unmet requirement costs, which is nothing where the mark is not the marker's. */
function makePrice(check: Check, report: Report): string {
  if (!hasEvidence(report)) return '';
  const { labels } = WORDS[report.language];
  const cost = numberIn(report.language, earnedBy([check], report) ?? 0);
  return ` <b class="failed">−${cost}${check.fatal ? `, ${labels.compulsory}` : ''}</b>`;
}

/** The shortest example of the fault is shown, and the others are folded. */
function makeFault(check: Check, report: Report): string {
  const { labels } = WORDS[report.language];
  const failures = check.failures.map(
    (failure, index) => `<details${index === 0 ? ' open' : ''}>
<summary>${escapeMarkup(failure.problem)}</summary>
${makeCounterexample(failure, labels)}
</details>`,
  );
  return `<section>
<h3>${escapeMarkup(check.title)}</h3>
<p><code class="tag">${check.requirement}</code>${makePrice(check, report)}</p>
${failures.join('\n')}
</section>`;
}

function makeCounterexample(failure: Counterexample, labels: Labels): string {
  const { savedBy } = failure;
  const errors = errorLinesOf(failure);
  const rows = compare(failure, labels).map(({ wanted, got, isAlike }) => {
    const cell = (tag: string, line: string): string => {
      const text = escapeMarkup(line).replaceAll('·', '·<wbr>');
      return `<td>${isAlike || line === '' ? text : `<${tag}>${text}</${tag}>`}</td>`;
    };
    return `<tr>${cell('ins', wanted)}${cell('del', got)}</tr>`;
  });
  return [
    ...(savedBy ? [makeInput(savedBy, labels), `<p>${labels.thenLoad}</p>`] : []),
    makeInput(failure, labels),
    `<table class="output"><tr><th>${labels.expected}</th><th>${labels.actual}</th></tr>`,
    ...rows,
    '</table>',
    ...(errors.length > 0 ? [`<p>${labels.standardError}:</p>${makeQuote(errors)}`] : []),
  ].join('\n');
}

function makeInput(input: Input, labels: Labels): string {
  const line = (label: string, words: readonly string[]): string =>
    words.length > 0
      ? `<p>${label}: <span class="steps">${escapeMarkup(words.join(' '))}</span></p>`
      : '';
  return (
    line(labels.options, input.options) +
    line(input.calls ? labels.calls : labels.typed, stepsOf(input))
  );
}

function makeAllChecks({ checks, seed }: Report, labels: Labels): string {
  const rows = checks.map(({ status, waived, title }) => {
    const cell = waived
      ? `<td>${labels.waived}`
      : `<td class="${status}">${labels.statuses[status]}`;
    return `<tr>${cell}</td><td>${escapeMarkup(title)}</td></tr>`;
  });
  return `<details><summary>${labels.allRequirements}</summary>
<table class="all">
${rows.join('\n')}
</table>
<p>${labels.seed}: ${seed}</p>
</details>`;
}
