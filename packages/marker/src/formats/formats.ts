import type { Report } from '../report.ts';
import { makeJunit } from './junit.ts';
import { makeStudentPage } from './student-page.ts';
import { makeText } from './text.ts';

export const FORMATS = {
  text: { extension: 'txt', make: makeText },
  json: { extension: 'json', make: makeJson },
  junit: { extension: 'xml', make: makeJunit },
  html: { extension: 'html', make: makeStudentPage },
} as const;

export type Format = keyof typeof FORMATS;

function makeJson(report: Report): string {
  const json = JSON.stringify({ format: 'battleship-grade', version: 1, ...report }, null, 2);
  // JSON leaves some control characters as they are, and a terminal would obey them.
  const escaped = json.replace(
    /[^\n -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
  return `${escaped}\n`;
}
