import { cellsOf, indexOf, type Rules, type Ship } from '@battleship/engine';
import { allLayouts } from './brute-force.ts';
import { chartsOfGame, type Shooter } from './games.ts';

interface Candidate {
  readonly id: number;
  /** Each ship's cells, one bit for each. */
  readonly ships: readonly number[];
  readonly cells: number;
}

/**
 * The fewest shots that any shooter needs, summed over all layouts, by trying every shot after
 * every answer. It shares no code with the expert, and takes boards of up to 30 cells.
 */
export function fewestShots(rules: Rules): number {
  const bitsOf = (ship: Ship): number =>
    cellsOf(ship).reduce((bits, at) => bits | (1 << indexOf(rules, at)), 0);
  const candidates = allLayouts(rules).map((layout, id): Candidate => {
    const ships = layout.map(bitsOf);
    return { id, ships, cells: ships.reduce((all, ship) => all | ship) };
  });
  const shots = Array.from({ length: rules.rows * rules.columns }, (_, cell) => 1 << cell);
  const known = new Map<string, number>();

  const answerOf = ({ ships }: Candidate, shot: number, hits: number): number => {
    const ship = ships.find((cells) => cells & shot);
    if (!ship) return 0;
    return rules.announce && (ship & ~(hits | shot)) === 0 ? ship : -1;
  };
  const fire = (left: Candidate[], hits: number, shot: number): number => {
    const groups = new Map<number, Candidate[]>();
    for (const candidate of left) {
      const answer = answerOf(candidate, shot, hits);
      if (!groups.get(answer)?.push(candidate)) groups.set(answer, [candidate]);
    }
    let total = left.length;
    for (const [answer, group] of groups) total += solve(group, answer ? hits | shot : hits);
    return total;
  };
  const solve = (left: Candidate[], hits: number): number => {
    const open = left.reduce((all, { cells }) => all | cells, 0) & ~hits;
    if (open === 0) return 0;
    // A certain hit has to be fired sooner or later, and sooner can only tell more.
    const certain = left.reduce((all, { cells }) => all & cells, open);
    if (certain) return fire(left, hits, certain & -certain);
    const key = String.fromCharCode(...left.map(({ id }) => id));
    const fewest =
      known.get(key) ??
      Math.min(...shots.filter((shot) => shot & open).map((shot) => fire(left, hits, shot)));
    known.set(key, fewest);
    return fewest;
  };
  return solve(candidates, 0);
}

/** The shots that a shooter needs, summed over all layouts. */
export function shotsOverAllLayouts(rules: Rules, seed: number, shoot: Shooter): number {
  const lengths = allLayouts(rules).map((ships) => chartsOfGame(rules, seed, shoot, ships).length);
  return lengths.reduce((sum, shots) => sum + shots);
}
