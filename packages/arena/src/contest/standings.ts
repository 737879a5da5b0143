import { estimateOf, type Interval, wilsonInterval } from '../statistics.ts';
import type { Match, Score } from './match.ts';

/** An entrant's line in the ranking and in the cross table. */
export interface Standing extends Interval {
  /** From 1. Those with the same share have the same rank. */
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

/** Best first, and otherwise in the order of `names`. One that has finished no game is left out. */
export function standingsOf(names: readonly string[], matches: readonly Match[]): Standing[] {
  const totals = names
    .map((name) => {
      const against = scoresOf(name, matches);
      const own = [...against.values()];
      const [wins, games] = [sumOf(own, 'wins'), sumOf(own, 'games')];
      return { name, against, own, wins, games, share: wins / games };
    })
    .filter(({ games }) => games > 0)
    .sort((a, b) => b.share - a.share);
  return totals.map(({ name, against, own, wins, games, share }) => {
    const shots = own.flatMap((score) => score.shots);
    // A hunter fires the same shots in each match, so more matches are no more evidence of its skill.
    const trials = own[0]?.isHunter ? Math.max(...own.map((score) => score.games)) : games;
    return {
      rank: 1 + totals.findIndex((other) => other.share === share),
      name,
      wins,
      games,
      share,
      ...wilsonInterval(share * trials, trials),
      shots: shots.length > 0 ? estimateOf(shots).mean : null,
      scores: totals.map((other) => against.get(other.name)),
    };
  });
}

function sumOf(scores: readonly Score[], field: 'wins' | 'games'): number {
  return scores.reduce((sum, score) => sum + score[field], 0);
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
