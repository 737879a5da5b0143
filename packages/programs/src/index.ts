export { atExit, withTemporaryFolder } from './cleanup.ts';
export { detailOfFolderError, NotRunnable, type Obstacle } from './obstacle.ts';
export { BOUNDS, type Bounds, type Excess } from './process/bounds.ts';
export { type Exit, killAndWait, type Program } from './process/child.ts';
export { Stopwatch } from './process/clock.ts';
export {
  type Launched,
  type Launcher,
  type Listener,
  onPipes,
  onPseudoTerminal,
} from './process/launchers.ts';
export { LineChild, type LineOptions, type Reply } from './process/lines.ts';
export { withAbsolutePaths } from './process/paths.ts';
