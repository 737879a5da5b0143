import type { Assignment } from '@battleship/assignment';
import { runCheck } from '@battleship/marker';
import { print, printError, printTip } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';

/** `battleship handout` writes this into its copy of the built file. */
declare const ASSIGNMENT: Assignment;

exitOnSignals();
// Until there is a verdict, no way out may look like a pass.
process.exitCode = 1;
process.exitCode = await runCheck(ASSIGNMENT, process.argv.slice(2), {
  print,
  printError,
  printTip,
});
