import { proximityOf, type Rules, type Ship } from '@battleship/engine';
import { berthIndexOf } from '../inference/berth-index.ts';
import { power } from '../inference/vectors.ts';
import type { Past } from './memory.ts';
import { findOf, huntOrderOf } from './past-game.ts';
import { avoiding, withGame } from './totals.ts';

/** A hunt counts for this much of the one after it. */
const FADING = 0.85;

/** Half a hunt of the usual length is counted in with the real ones, so that one hunt proves little. */
const DOUBT = 0.5;

/** A place's weight grows with this power of the time until it is found. */
const SHARPNESS = 18;

/** The weight for lying across a ship of the last game, where an enemy that learns looks first. */
const USED_LAST = 0.2;

/** How far to keep from the enemy's hits in all games, and after how many games it is half as far. */
const STRUCK = { deviations: 5, games: 12 };

/**
 * How much a ship gains by a place. The later the enemy's last hunts would have found it there, the
 * more. An enemy that learns goes back to where it has hit, so such places gain less.
 */
export function evasionOf(rules: Rules, { games, older }: Past): (ship: Ship) => number {
  const index = berthIndexOf(rules);
  const hunts = games.map(huntOrderOf);
  const all = games.reduce(withGame, older);
  const unstruck = avoiding(
    index,
    all.struck,
    (STRUCK.deviations * all.games) / (all.games + STRUCK.games),
  );
  return (ship) => {
    const berth = index.berthOf(ship);
    const cells = index.cellsAt(berth);
    const usual = (rules.rows * rules.columns) / (cells.length + 1);
    let [sum, count] = [0, 0];
    for (const hunt of hunts) {
      const rank = findOf(hunt, cells);
      [sum, count] = [FADING * sum + (rank ?? 0), FADING * count + Number(rank !== undefined)];
    }
    const lateness = (sum / usual + DOUBT) / (count + DOUBT);
    const wasUsed = games.at(-1)?.ownShips.some((own) => proximityOf(own, ship) === 'overlap');
    return power(lateness, SHARPNESS) * (wasUsed ? USED_LAST : 1) * (unstruck[berth] as number);
  };
}
