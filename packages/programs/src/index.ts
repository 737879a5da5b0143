export type { Harness } from './build/java.ts';
export { checkSandbox, checkTools } from './build/tools.ts';
export { atExit, withTemporaryFolder } from './cleanup.ts';
export {
  detailOfFolderError,
  isMachines,
  keepObstacle,
  NotRunnable,
  type Obstacle,
} from './obstacle.ts';
export { type Preparation, type Prepared, prepareCommand, withPrepared } from './prepare.ts';
export { BOUNDS, type Bounds, type Excess } from './process/bounds.ts';
export { type Exit, killAndWait, type Program } from './process/child.ts';
export { Stopwatch } from './process/clock.ts';
export {
  type Launched,
  type Launcher,
  type Launchers,
  type Listener,
  onPipes,
  onPseudoTerminal,
} from './process/launchers.ts';
export { LineChild, type LineOptions, type Reply } from './process/lines.ts';
export { withAbsolutePaths } from './process/paths.ts';
export type { Layout, Submission } from './submissions/layouts.ts';
export { fingerprintOf, submissionAt, withSubmissions } from './submissions/submissions.ts';
export { hasPlaceholder } from './submissions/template.ts';
