export type { Harness } from './build/java.ts';
export { checkSandbox, checkTools } from './build/tools.ts';
export { atExit, withTemporaryFolder } from './cleanup.ts';
export { isMachines, keepObstacle, NotRunnable, type Obstacle } from './obstacle.ts';
export { type Preparation, type Prepared, prepareCommand, withPrepared } from './prepare.ts';
export { type Exit, killAndWait, type Program } from './process/child.ts';
export { Stopwatch } from './process/clock.ts';
export {
  type Launched,
  type Launcher,
  type Launchers,
  onPipes,
  onPseudoTerminal,
} from './process/launchers.ts';
export { LineChild } from './process/lines.ts';
export type { Submission } from './submissions/layouts.ts';
export { type Source, sourcesOf } from './submissions/sources.ts';
export { fingerprintOf, submissionAt, withSubmissions } from './submissions/submissions.ts';
export { hasPlaceholder } from './submissions/template.ts';
