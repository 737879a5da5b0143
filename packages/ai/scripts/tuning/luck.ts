import { areaOf } from '@battleship/engine';
import type { Belief } from '../../src/expert/belief.ts';
import { countIn, countWithout } from '../../src/inference/bits.ts';
import { untouchedBerths, woundedBerths } from '../../src/inference/position.ts';
import { sumOf } from '../../src/inference/vectors.ts';
import { surroundingsOf } from './surroundings.ts';

/** A squadron's untouched ships: how many, and about how many shots would surely find one. */
interface Hunt {
  readonly ships: number;
  readonly afloat: number;
  readonly length: number;
}

/**
 * Adds one shot's control variates to `luck`. A berth's chance is a martingale, so its change,
 * times anything known beforehand, is 0 on average. Such terms explain most of the variance of a
 * game's length, and so make one game worth dozens when two sets of weights are compared.
 */
export function addLuck(
  luck: number[],
  { position, chances, untouched, untouchedShips }: Belief,
  shot: number,
  chanceAfter: (berth: number) => number,
): void {
  const { index, spacing, marks, hits, afloat } = position;
  const untouchedSet = untouchedBerths(position);
  const rooms = index.squadrons.map((squadron) => countIn(untouchedSet, squadron));
  const hunts = index.squadrons.map((squadron): Hunt => {
    const [room, area] = [rooms[squadron.rank] as number, areaOf(squadron.size)];
    return {
      ships: untouched.find((target) => target.squadron === squadron)?.ships ?? 0,
      afloat: afloat[squadron.rank] as number,
      length: 1e-9 + (area === 1 ? room : (room + 3 * Math.sqrt(room)) / (2 * area)),
    };
  });
  const savings = hunts.map((hunt) => savingOf(hunt, hunts));
  const longest = Math.max(...hunts.map(({ ships, length }) => length * Math.min(1, ships)));
  const isLast = untouchedShips < 1.2 && hits.length === 0;

  const onShot = index.squadrons.flatMap((squadron) => squadron.berthsOn[shot] as number[]);
  const hit = Math.min(1, sumOf(chances, onShot));
  const surprises = [hit, hit * hit, Math.log(hit + 1e-3), Math.log(1.001 - hit)];
  const smallest = hunts.at(-1) as Hunt;
  for (const berth of new Set([...woundedBerths(position), ...onShot])) {
    const change = chanceAfter(berth) - (chances[berth] as number);
    if (Math.abs(change) < 1e-4) continue;
    const own = index.squadronAt(berth).rank;
    const { ships, length } = hunts[own] as Hunt;
    const saving = savings[own] as number;
    const cells = index.cellsAt(berth);
    const struck = cells.filter((cell) => marks[cell] === 'hit').length;

    // A find also shortens the hunt for the others, by the berths that it rules out.
    let eased = 0;
    let shortened = 0;
    for (const squadron of index.squadrons) {
      const hunt = hunts[squadron.rank] as Hunt;
      const others = hunt.ships - (squadron.rank === own && hits.length === 0 ? 1 : 0);
      if (others < 0.05) continue;
      const share =
        1 -
        countWithout(untouchedSet, spacing.conflicts(berth), squadron) /
          (rooms[squadron.rank] as number);
      eased += others * share * (savings[squadron.rank] as number);
      shortened += others * share * hunt.length;
    }

    const last = Number(isLast);
    const wounded = Number(struck > 0);
    const fresh = (1 - last) * (1 - wounded);
    const pressed = wounded * Number(cells.includes(shot));
    const ship = index.shipAt(berth);
    const { ends, sides, nearHits, strangers } = surroundingsOf(position, ship, shot);
    const traits = [ends, sides, nearHits, strangers, Number(ship.rows > 1 && ship.columns > 1)];
    const rarity = Math.log((chances[berth] as number) + 1e-4);
    const least = Number(own === hunts.length - 1);
    const second = Number(own === hunts.length - 2);
    // biome-ignore format: one line for each family of terms
    const terms = [
      last, fresh, wounded, cells.length, length, longest,
      last * saving, fresh * saving, wounded * saving, saving * saving, last * length * length,
      cells.length > 2 ? saving : 0, ships > 1.5 ? saving : 0,
      eased, cells.length === 2 ? eased : 0, shortened,
      length / (untouchedShips + 0.5), shortened / (untouchedShips + 0.5),
      struck === 1 ? pressed : 0, struck > 1 ? pressed : 0, pressed * Math.min(1, untouchedShips),
      wounded * (cells.length - struck), wounded * longest, wounded * shortened,
      ...traits, ...traits.map((trait) => trait * wounded),
      rarity, rarity * wounded, rarity * rarity * wounded,
      ...surprises.map((surprise) => (cells.includes(shot) ? surprise : 0)),
      least * wounded, least * length, least * wounded * length, least * wounded * untouchedShips,
      least * length * ships, least * length * Math.min(1, untouchedShips - ships),
      second * length, second * length * smallest.ships, second * ships, second * wounded,
      (1 - least) * smallest.ships, (1 - least) * smallest.ships * smallest.length,
    ];
    for (let term = 0; term < terms.length; term++) {
      luck[term] = (luck[term] ?? 0) + change * (terms[term] as number);
    }
  }
}

const STEPS = 6;

/** By how many shots the whole hunt is shorter without one of these ships. */
function savingOf(own: Hunt, hunts: readonly Hunt[]): number {
  const foundBy = (share: number): number => (share >= 1 ? 1 : share * (1.4 - 0.4 * share));
  let saving = 0;
  for (let step = 0.5; step < STEPS && own.afloat > 0; step++) {
    let onlyOneLeft = 1 - foundBy(step / STEPS);
    for (const hunt of hunts) {
      const unfound = 1 - foundBy(((step / STEPS) * own.length) / hunt.length);
      let ships = hunt === own ? Math.min(hunt.ships, hunt.afloat - 1) : hunt.ships;
      for (; ships > 1e-6; ships--) onlyOneLeft *= 1 - Math.min(1, ships) * unfound;
    }
    saving += (onlyOneLeft * own.length) / STEPS;
  }
  return saving;
}
