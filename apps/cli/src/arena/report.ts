import type { Conditions, Estimate, FaultInGame, Shooter, Summary } from '@battleship/arena';
import { makeFleet } from '@battleship/engine';
import { tableOf } from '../io/table.ts';
import { asText } from '../io/text.ts';

type Finisher = Exclude<Summary, { fault: FaultInGame }>;

const BAR = 40;
const MOST_BINS = 20;

const FAULTS: Readonly<Record<FaultInGame['code'], string>> = {
  'cannot-load': 'could not be loaded',
  threw: 'threw',
  hung: 'gave no answer within the time limit',
  crashed: 'ended without an answer',
  'not-a-cell': 'gave something other than { row, column }',
  'not-a-salvo': 'gave no whole salvo',
  'off-board': 'fired off the board',
  repeated: 'fired at a cell twice',
};

/** The usual causes, where a command is at fault. */
const HINTS: Partial<Record<FaultInGame['code'], string>> = {
  hung: 'Does it flush standard output after each line?',
  'not-a-cell': 'Standard output is for answers in JSON. Print anything else to standard error.',
};

const SALVO_HINT =
  'Under salvo a shooter is also told a count, and gives a list of that many { row, column }. One written for single shots plays under the other rules.';

export function describeFault(shooter: Shooter, fault: FaultInGame): string[] {
  const { code, game, detail, trace } = fault;
  const when = code === 'cannot-load' ? '' : ` in game ${game}`;
  const particular = 'command' in shooter ? HINTS[code] : trace;
  const help = code === 'not-a-salvo' ? SALVO_HINT : particular;
  return [
    `battleship: ${shooter.name} ${FAULTS[code]}${when}: ${detail}`,
    ...(help ? help.split('\n') : []),
  ];
}

export function jsonOf(conditions: Conditions, summaries: readonly Summary[]): object {
  const rules = { ...conditions.rules, fleet: makeFleet(conditions.rules.fleet) };
  const shooters = summaries.map((summary) => {
    if (!summary.fault) return summary;
    const { code, game, detail } = summary.fault;
    return { name: summary.name, fault: { code, game, detail } };
  });
  return { ...conditions, rules, shooters };
}

export function reportOf(conditions: Conditions, summaries: readonly Summary[]): string[] {
  const finishers = summaries.filter((summary) => summary.fault === undefined);
  const unit = conditions.rules.salvo ? 'turns' : 'shots';
  const heading = ['Shooter', 'Mean', 'Median', 'Worst', 'Difference', 'ms a move', '99%', 'most'];
  const rows = summaries.map((summary) => (summary.fault ? [summary.name, 'out'] : rowOf(summary)));
  return [
    ...headingOf(conditions),
    '',
    ...tableOf([heading, ...rows], 'lrrrrrrr'),
    ...finishers.flatMap((finisher) => histogramOf(finisher, finishers, unit)),
  ].map(asText);
}

function headingOf({ rules, habit, games, seed }: Conditions): string[] {
  const { rows, columns, fleet, contact, announce, salvo } = rules;
  const measured = salvo ? `Turns of ${fleet.length} shots` : 'Shots';
  return [
    `${rows}×${columns}, fleet ${makeFleet(fleet)}, contact ${contact}, sinkings ${announce ? '' : 'un'}announced`,
    `${measured} to sink ${games} fleets, habit ${habit}, seed ${seed}; ± is one standard error`,
  ];
}

function rowOf(finisher: Finisher): string[] {
  const { name, median, worst, difference, msPerMove } = finisher;
  return [
    name,
    withError(finisher),
    `${median}`,
    `${worst}`,
    difference ? `${difference.mean > 0 ? '+' : ''}${withError(difference)}` : '',
    ...[msPerMove.mean, msPerMove.p99, msPerMove.worst].map((time) => time.toFixed(2)),
  ];
}

function withError({ mean, error }: Estimate): string {
  return error === null ? mean.toFixed(2) : `${mean.toFixed(2)} ± ${error.toFixed(2)}`;
}

/** All finishers get bins of one width, so that their histograms can be compared. */
function histogramOf(
  { name, histogram }: Finisher,
  all: readonly Finisher[],
  unit: string,
): string[] {
  const width = Math.ceil(Math.max(...all.map(({ worst }) => worst)) / MOST_BINS);
  const bins = Array.from({ length: Math.ceil((histogram.length - 1) / width) }, (_, bin) => {
    const [from, to] = [bin * width + 1, (bin + 1) * width];
    const games = histogram.slice(from, to + 1).reduce((sum, count) => sum + count, 0);
    return { label: from === to ? `${from}` : `${from}-${to}`, games };
  });
  const most = Math.max(...bins.map(({ games }) => games));
  const rows = bins
    .slice(bins.findIndex(({ games }) => games > 0))
    .map(({ label, games }) => [label, `${games}`, '#'.repeat(Math.ceil((BAR * games) / most))]);
  return ['', `${name}: games by ${unit} taken`, ...tableOf(rows, 'rrl')];
}
