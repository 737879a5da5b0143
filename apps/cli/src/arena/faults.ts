import type { Entrant, Fault } from '@battleship/arena';
import { printError } from '../io/output.ts';

const FAULTS: Readonly<Record<Fault['code'], string>> = {
  'cannot-load': 'could not be loaded',
  threw: 'threw',
  hung: 'gave no answer within the time limit',
  crashed: 'ended without an answer',
  'not-a-cell': 'gave something other than { row, column }',
  'not-a-salvo': 'gave no whole salvo',
  'not-a-fleet': 'gave something other than a list of { row, column, rows, columns }',
  'off-board': 'fired off the board',
  repeated: 'fired at a cell twice',
  'illegal-fleet': 'laid a fleet against the rules',
  'broke-off': 'stopped before it had sunk the fleet',
  peeked: "fires as if it saw the user's ships",
};

const STRAY_OUTPUT =
  'Standard output is for answers in JSON. Print anything else to standard error.';

/** The usual causes, where a command is at fault. */
const HINTS: Partial<Record<Fault['code'], string>> = {
  hung: 'Does it flush standard output after each line? One that is only slow needs a longer --timeout.',
  'not-a-cell': STRAY_OUTPUT,
  'not-a-fleet': STRAY_OUTPUT,
};

const ENDED_EARLY =
  'A command reads and answers lines until its input ends. A module that only exports functions cannot be run as one, with --exec or --class.';

const SALVO_HINT =
  'Under salvo a shooter is also told a count, and gives a list of that many { row, column }. One written for single shots plays under the other rules.';

export interface FaultText {
  readonly headline: string;
  /** A hint and a trace, where there are any. */
  readonly help: readonly string[];
}

/** `when` is such as "in game 3". */
export function describeFault(entrant: Entrant, fault: Fault, when: string): FaultText {
  const { code, detail, trace = '' } = fault;
  const lines = [hintFor(entrant, fault), ...trace.split(/\r?\n/)];
  return {
    headline: `${entrant.name} ${FAULTS[code]}${code === 'cannot-load' || code === 'peeked' ? '' : ` ${when}`}: ${detail}`,
    help: lines.filter((line): line is string => Boolean(line)),
  };
}

/** The status is then 1. */
export function printFault({ headline, help }: FaultText): void {
  for (const line of [`battleship: ${headline}`, ...help]) printError(line);
  process.exitCode = 1;
}

function hintFor(entrant: Entrant, { code, detail }: Fault): string | undefined {
  if (code === 'not-a-salvo') return SALVO_HINT;
  if (detail.includes('ERR_UNKNOWN_FILE_EXTENSION')) {
    return 'A module ends in .mjs, .js or .cjs. Another language needs a command: --exec "python3 mine.py"';
  }
  if (!('command' in entrant)) return undefined;
  return detail === 'exit status 0' ? ENDED_EARLY : HINTS[code];
}
