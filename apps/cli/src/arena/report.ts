import type { ArenaConditions, Estimate, FaultInGame, Measurement } from '@battleship/arena';
import { makeFleet, type Rules } from '@battleship/engine';
import { asText, tableOf } from '../io/text.ts';

type Finisher = Exclude<Measurement, { fault: FaultInGame }>;

const BAR = 40;
const MOST_BINS = 20;

export function jsonOf(conditions: ArenaConditions, measurements: readonly Measurement[]): object {
  const rules = { ...conditions.rules, fleet: makeFleet(conditions.rules.fleet) };
  const shooters = measurements.map((measurement) => {
    if (!measurement.fault) return measurement;
    const { code, game, detail } = measurement.fault;
    return { name: measurement.name, fault: { code, game, detail } };
  });
  return { ...conditions, rules, shooters };
}

export function reportOf(
  conditions: ArenaConditions,
  measurements: readonly Measurement[],
): string[] {
  const finishers = measurements.filter((measurement) => measurement.fault === undefined);
  const unit = conditions.rules.salvo ? 'turns' : 'shots';
  const heading = ['Shooter', 'Mean', 'Median', 'Worst', 'Difference', 'ms a move', '99%', 'most'];
  const rows = measurements.map((measurement) =>
    measurement.fault ? [measurement.name, 'out'] : rowOf(measurement),
  );
  return [
    ...headingOf(conditions),
    '',
    ...tableOf([heading, ...rows], 'lrrrrrrr'),
    ...finishers.flatMap((finisher) => histogramOf(finisher, finishers, unit)),
  ].map(asText);
}

export function describeRules({ rows, columns, fleet, contact, announce }: Rules): string {
  return `${rows}×${columns}, fleet ${makeFleet(fleet)}, contact ${contact}, sinkings ${announce ? '' : 'un'}announced`;
}

function headingOf({ rules, habit, games, seed }: ArenaConditions): string[] {
  const measured = rules.salvo ? `Turns of ${rules.fleet.length} shots` : 'Shots';
  return [
    describeRules(rules),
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
