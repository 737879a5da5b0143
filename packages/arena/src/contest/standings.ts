import { estimateOf, type Interval, wilsonInterval } from '../statistics.ts';
import type { Match, Score } from './match.ts';

/** An entrant's line in the ranking and in the cross table. */
export interface Standing extends Interval {
  /** From 1. Those with as many wins share one. */
  readonly rank: number;
  readonly name: string;
  readonly wins: number;
  readonly games: number;
  /** Of its games that it won. `low` and `high` bound this, with 95% confidence. */
  readonly share: number;
  /** Its mean shots in the games in which it sank the fleet, if there were any. */
  readonly shots: number | null;
  /** Its score against each entrant, in the order of the ranking. None against itself. */
  readonly scores: readonly (Score | undefined)[];
}

/** Best first, and otherwise in the order of `names`. Each match had `gamesEach` games. */
export function standingsOf(
  names: readonly string[],
  matches: readonly Match[],
  gamesEach: number,
): Standing[] {
  const games = gamesEach * (names.length - 1);
  const totals = names
    .map((name) => {
      const against = scoresOf(name, matches);
      const wins = [...against.values()].reduce((sum, score) => sum + score.wins, 0);
      return { name, against, wins };
    })
    .sort((a, b) => b.wins - a.wins);
  return totals.map(({ name, against, wins }) => {
    const shots = [...against.values()].flatMap((score) => score.shots);
    return {
      rank: 1 + totals.findIndex((other) => other.wins === wins),
      name,
      wins,
      games,
      share: wins / games,
      ...wilsonInterval(wins, games),
      shots: shots.length > 0 ? estimateOf(shots).mean : null,
      scores: totals.map((other) => against.get(other.name)),
    };
  });
}

/** By the opponent's name. */
function scoresOf(name: string, matches: readonly Match[]): Map<string, Score> {
  const sides = matches.flatMap(([a, b]): Match[] => [
    [a, b],
    [b, a],
  ]);
  return new Map(
    sides.filter(([own]) => own.name === name).map(([own, other]) => [other.name, own]),
  );
}
