import { type Check, countedWith, hasEvidence, type Report, reasonsOf } from '../report.ts';
import { type Labels, WORDS } from '../words/words.ts';
import { gistOf } from './summary.ts';
import { describeFailure } from './text.ts';
import { escapeMarkup, printable } from './visible.ts';

function makeCase(
  { requirement, title, status, failures, waived }: Check,
  labels: Labels,
  suite: string,
): string {
  const start = `    <testcase classname="${suite}" name="${requirement}"`;
  if (status === 'passed' && !waived) return `${start}/>`;
  const body =
    status === 'failed' && !waived
      ? `<failure message="${escapeMarkup(title)}">${escapeMarkup(failures.map((failure) => describeFailure(failure, labels)).join('\n\n'))}</failure>`
      : `<skipped message="${waived ? labels.waived : status === 'not-applicable' ? labels.statuses[status] : labels.whyNotChecked}"/>`;
  return `${start}>\n      ${body}\n    </testcase>`;
}

export function makeJunit(report: Report): string {
  const { labels } = WORDS[report.language];
  const suite = escapeMarkup(report.title.toLowerCase().replaceAll(' ', '-'));
  const failed = countedWith(report, 'failed').length;
  // Were its cases only skipped, a program that could not be judged would look like a pass.
  const why = escapeMarkup(gistOf(reasonsOf(report)[0] ?? labels.toMarkByHand));
  const errors =
    hasEvidence(report) || failed > 0
      ? []
      : [`    <testcase classname="${suite}" name="start"><error message="${why}"/></testcase>`];
  const properties = (['seed', 'mark', 'scale'] as const).map(
    (name) => `<property name="${name}" value="${report[name] ?? ''}"/>`,
  );
  const counts = [
    `tests="${report.checks.length + errors.length}"`,
    `failures="${failed}"`,
    `errors="${errors.length}"`,
    `skipped="${report.checks.length - failed - countedWith(report, 'passed').length}"`,
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="${escapeMarkup(printable(report.command.join(' ')))}" ${counts.join(' ')}>`,
    `    <properties>${properties.join('')}</properties>`,
    ...errors,
    ...report.checks.map((check) => makeCase(check, labels, suite)),
    ...(report.notes.length > 0
      ? [`    <system-out>${escapeMarkup(report.notes.join('\n'))}</system-out>`]
      : []),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}
