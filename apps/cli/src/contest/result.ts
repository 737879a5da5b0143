import type { ContestConditions, Entrant, FaultInMatch, Standing } from '@battleship/arena';
import { makeCsv } from '@battleship/csv';
import { makeRules } from '@battleship/engine';
import { describeFault, type FaultText } from '../arena/faults.ts';
import { describeRules } from '../arena/report.ts';
import { abridged, tableOf } from '../io/text.ts';

export interface ContestResult {
  readonly conditions: ContestConditions;
  readonly entrants: readonly Entrant[];
  readonly standings: readonly Standing[];
  /** If it was interrupted, how far it had got, in games. */
  readonly stopped?: { readonly played: number; readonly of: number };
}

type FaultAgainst = FaultInMatch & { readonly against: string };

const BAR = 20;
const NAME = 24;

export function percent(share: number): string {
  return (100 * share).toFixed(1);
}

export function headingOf({ conditions, stopped }: ContestResult): string[] {
  const { rules, games, seed } = conditions;
  const turn = rules.salvo ? ', salvo' : rules.fireAgain ? ', a hit fires again' : '';
  return [
    describeRules(rules) + turn,
    `${games} game${games === 1 ? '' : 's'} a match, seed ${seed}`,
    ...(stopped ? [`Stopped after ${stopped.played} of ${stopped.of} games`] : []),
  ];
}

export function textOf(result: ContestResult): string[] {
  const { standings } = result;
  const limit = nameLimitOf(standings);
  const ranking = standings.map((standing) => [
    `${standing.rank}`,
    abridged(standing.name, limit),
    `${percent(standing.share)}%`,
    `${percent(standing.low)}-${percent(standing.high)}`,
    errorBarOf(standing),
    standing.shots?.toFixed(1) ?? '',
  ]);
  const numbers = standings.map((_, index) => `${index + 1}`);
  const cross = standings.map(({ name, scores }, index) => [
    `${index + 1}`,
    abridged(name, limit),
    ...scores.map((score) => `${score?.wins ?? '-'}`),
  ]);
  const scale = `0${'100%'.padStart(BAR)}`;
  return [
    ...headingOf(result),
    '',
    ...tableOf([['Rank', 'Entrant', 'Won', '95% range', scale, 'Shots'], ...ranking], 'rlrrlr'),
    '',
    'Games that each row won against each column',
    ...tableOf([['', '', ...numbers], ...cross], `rl${'r'.repeat(numbers.length)}`),
  ];
}

/** Long enough to tell the entrants apart: commands often differ only in the middle. */
function nameLimitOf(standings: readonly Standing[]): number {
  const countAt = (limit: number): number =>
    new Set(standings.map(({ name }) => abridged(name, limit))).size;
  const all = countAt(Infinity);
  let limit = NAME;
  while (countAt(limit) < all) limit += NAME;
  return limit;
}

function errorBarOf({ share, low, high }: Standing): string {
  const [at, from, to] = [share, low, high].map((value) => Math.round(BAR * value)) as [
    number,
    number,
    number,
  ];
  return `${' '.repeat(from)}${'-'.repeat(at - from)}o${'-'.repeat(to - at)}`;
}

export function jsonOf({ conditions, standings, stopped }: ContestResult): object {
  const entrants = standings.map((standing) => {
    const { scores, ...figures } = standing;
    const faults = faultsIn(standing, standings).map(({ trace: _, ...fault }) => fault);
    return { ...figures, against: scores.map((score) => score?.wins ?? null), faults };
  });
  return { ...conditions, rules: makeRules(conditions.rules), entrants, stopped };
}

/** The ranking, with the cross table as its last columns. */
export function csvOf({ standings }: ContestResult): string {
  const heading = ['rank', 'entrant', 'wins', 'games', 'share', 'low', 'high', 'shots', 'faults'];
  const rows = standings.map((standing) => {
    const { rank, name, wins, games, share, low, high, shots, scores } = standing;
    const figures = [share, low, high, shots].map((value) => value && Number(value.toFixed(4)));
    const faults = faultsIn(standing, standings).length;
    return [
      rank,
      name,
      wins,
      games,
      ...figures,
      faults,
      ...scores.map((score) => score?.wins ?? null),
    ];
  });
  const lines = [[...heading, ...standings.map(({ name }) => `against ${name}`)], ...rows];
  return makeCsv(lines, { bom: true });
}

/** The first of each kind of fault that an entrant made, with how often it did so. */
export function faultsOf({ entrants, standings }: ContestResult): FaultText[] {
  return standings.flatMap((standing) => {
    const entrant = entrants.find(({ name }) => name === standing.name) as Entrant;
    const all = faultsIn(standing, standings);
    return [...new Set(all.map(({ code }) => code))].map((code) => {
      const alike = all.filter((fault) => fault.code === code);
      const first = alike[0] as FaultAgainst;
      const { headline, help } = describeFault(
        entrant,
        first,
        `in game ${first.game} against ${first.against}`,
      );
      const cost = first.loses === 'game' ? ['that game', 'games'] : ['the match', 'matches'];
      const lost = alike.length === 1 ? cost[0] : `${alike.length} ${cost[1]} in this way`;
      return { headline, help: [...help, `It forfeited ${lost}.`] };
    });
  });
}

function faultsIn({ scores }: Standing, standings: readonly Standing[]): FaultAgainst[] {
  return standings.flatMap(
    ({ name }, index) => scores[index]?.faults.map((fault) => ({ against: name, ...fault })) ?? [],
  );
}
