import type { Estimate, Fault, Match, Standing } from '@battleship/arena';
import { makeFleet } from '@battleship/engine';
import { tableOf } from '../io/table.ts';
import { asText } from '../io/text.ts';

type Finisher = Exclude<Standing, { fault: Fault }>;

const BAR = 40;
const MOST_BINS = 20;

const FAULTS: Readonly<Record<Fault['code'], string>> = {
  'cannot-load': 'could not be loaded',
  threw: 'threw',
  hung: 'gave no answer within the time limit',
  crashed: 'brought its thread down',
  'not-a-cell': 'gave something other than { row, column }',
  'off-board': 'fired off the board',
  repeated: 'fired at a cell twice',
};

export function describeFault({ code, game, detail }: Fault): string {
  return `${FAULTS[code]}${code === 'cannot-load' ? '' : ` in game ${game}`}: ${detail}`;
}

export function reportOf(match: Match, standings: readonly Standing[]): string[] {
  const finishers = standings.filter((standing) => standing.fault === undefined);
  const heading = ['Shooter', 'Mean', 'Median', 'Worst', 'Difference', 'ms a move', '99%', 'most'];
  const rows = standings.map((standing) =>
    standing.fault ? [standing.name, 'out'] : rowOf(standing),
  );
  return [
    ...headingOf(match),
    '',
    ...tableOf([heading, ...rows], 'lrrrrrrr'),
    ...finishers.flatMap((finisher) => histogramOf(finisher, finishers)),
  ].map(asText);
}

function headingOf({ rules, habit, games, seed }: Match): string[] {
  const { rows, columns, fleet, contact, announce } = rules;
  return [
    `${rows}×${columns}, fleet ${makeFleet(fleet)}, contact ${contact}, sinkings ${announce ? '' : 'un'}announced`,
    `Shots to sink ${games} fleets, habit ${habit}, seed ${seed}; ± is one standard error`,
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
function histogramOf({ name, histogram }: Finisher, all: readonly Finisher[]): string[] {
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
  return ['', `${name}: games by shots taken`, ...tableOf(rows, 'rrl')];
}
