export {
  type ClassOptions,
  checkTemplate,
  findSubmissions,
  type Marked,
  markClass,
  type Submission,
} from './class.ts';
export { makeCsvHeader, makeCsvRow } from './formats/csv.ts';
export { FORMATS, type Format } from './formats/formats.ts';
export { printable } from './formats/visible.ts';
export { type MarkOptions, mark } from './mark.ts';
export {
  type Check,
  type Failure,
  type Report,
  type Status,
  summaryOf,
  UsageError,
} from './report.ts';
export { REQUIREMENTS, type Requirement } from './requirements.ts';
