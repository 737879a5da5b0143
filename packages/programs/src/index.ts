export type { ProgrammingLanguage } from './build/candidate.ts';
export type { Harness } from './build/java.ts';
export { atExit } from './cleanup.ts';
export {
  asNotRunnable,
  Breakdown,
  type MachineFault,
  NotRunnable,
  type Obstacle,
} from './obstacle.ts';
export { type Preparation, type Prepared, prepareCommand, withPrepared } from './prepare.ts';
export { type Exit, killAndWait } from './process/child.ts';
export { Stopwatch } from './process/clock.ts';
export {
  type Launched,
  type Launcher,
  type Launchers,
  onPipes,
  onPseudoTerminal,
  playAtTerminal,
} from './process/launchers.ts';
export { LineChild } from './process/lines.ts';
export {
  type RunFolder,
  unlessDiskFills,
  withoutRunFolders,
  withRunFolder,
} from './process/run-folder.ts';
export type { Program } from './process/start.ts';
export { checkSandbox, checkTools } from './readiness.ts';
export type { Submission } from './submissions/layouts.ts';
export { type Source, sourcesOf } from './submissions/sources.ts';
export {
  contentFingerprintOf,
  fingerprintOf,
  handedIn,
  submissionAt,
  withSubmissions,
} from './submissions/submissions.ts';
export { hasPlaceholder } from './submissions/template.ts';
export { textOf } from './submissions/text.ts';
