import { type Check, type Report, requirementsWith } from '../report.ts';
import { describeFailure, WHY_NOT_CHECKED } from './text.ts';
import { printable } from './visible.ts';

function escapeXml(text: string): string {
  const lines = text.split('\n').map(printable);
  return lines.join('\n').replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

function makeCase({ requirement, title, status, failures }: Check): string {
  const start = `    <testcase classname="affonda-la-flotta" name="${requirement}"`;
  if (status === 'passed') return `${start}/>`;
  const body =
    status === 'failed'
      ? `<failure message="${escapeXml(title)}">${escapeXml(failures.map(describeFailure).join('\n\n'))}</failure>`
      : `<skipped message="${WHY_NOT_CHECKED}"/>`;
  return `${start}>\n      ${body}\n    </testcase>`;
}

export function makeJunit(report: Report): string {
  const counts = [
    `tests="${report.checks.length}"`,
    `failures="${requirementsWith(report, 'failed').length}"`,
    'errors="0"',
    `skipped="${requirementsWith(report, 'not-checked').length}"`,
  ];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<testsuites>',
    `  <testsuite name="${escapeXml(printable(report.command.join(' ')))}" ${counts.join(' ')}>`,
    `    <properties><property name="seed" value="${report.seed}"/></properties>`,
    ...report.checks.map(makeCase),
    ...(report.notes.length > 0
      ? [`    <system-out>${escapeXml(report.notes.join('\n'))}</system-out>`]
      : []),
    '  </testsuite>',
    '</testsuites>',
    '',
  ].join('\n');
}
