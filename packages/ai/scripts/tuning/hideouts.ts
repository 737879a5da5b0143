import type { Rules, Ship } from '@battleship/engine';
import { HIDEOUTS, hideoutOf } from '../../src/expert/hide.ts';
import { meanOf } from './trial.ts';

/** A uniformly drawn fleet, and the shots that sank it. */
export interface Siege {
  readonly ships: readonly Ship[];
  readonly shots: number;
}

/** Weights are whole numbers, and this is the weight of a place that makes no difference. */
const NEUTRAL = 20;

/**
 * The weights that make a siege so many shots longer. Each grows exponentially with the shots that
 * its hideout adds, which of all ways to gain that much strays least from uniform.
 */
export function weighHideouts(rules: Rules, sieges: readonly Siege[], gain: number): number[] {
  const usual = meanOf(sieges.map(({ shots }) => shots));
  const games = sieges.map(({ ships, shots }) => ({
    // A single cell is as hard to find in one place as another, so any lean only gives it away.
    hideouts: ships
      .filter((ship) => ship.rows * ship.columns > 1)
      .map((ship) => hideoutOf(rules, ship)),
    extra: shots - usual,
  }));
  const effects = Array.from({ length: HIDEOUTS }, (_, hideout) => {
    const extras = games.flatMap(({ hideouts, extra }) =>
      hideouts.filter((other) => other === hideout).map(() => extra),
    );
    return extras.length > 0 ? meanOf(extras) : 0;
  });
  for (let lean = 0; lean < 2; lean += 0.005) {
    const weights = effects.map((effect) => Math.ceil(NEUTRAL * Math.exp(lean * effect)));
    const odds = games.map(({ hideouts }) =>
      hideouts.reduce((product, hideout) => product * (weights[hideout] as number), 1),
    );
    const gained = meanOf(games.map(({ extra }, game) => extra * (odds[game] as number)));
    if (gained / meanOf(odds) >= gain) return weights;
  }
  throw new RangeError(`No weights gain ${gain} shots`);
}
