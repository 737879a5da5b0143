import type { Rules, Ship } from '@battleship/engine';
import { PLACE_CLASSES, placeClassOf } from '../../src/expert/hide.ts';
import { meanOf } from '../statistics.ts';

/** A uniformly drawn fleet, and the shots that sank it. */
export interface Outcome {
  readonly ships: readonly Ship[];
  readonly shots: number;
}

/** Weights are whole numbers, and this is the weight of a place that makes no difference. */
const NEUTRAL = 20;

/**
 * The weights that make a game so many shots longer. Each grows exponentially with the shots that
 * its class of place adds, which of all ways to gain that much strays least from uniform.
 */
export function weighPlaceClasses(
  rules: Rules,
  outcomes: readonly Outcome[],
  gain: number,
): number[] {
  const usual = meanOf(outcomes.map(({ shots }) => shots));
  const games = outcomes.map(({ ships, shots }) => ({
    // A single cell is as hard to find in one place as another, so any lean only gives it away.
    classes: ships
      .filter((ship) => ship.rows * ship.columns > 1)
      .map((ship) => placeClassOf(rules, ship)),
    extra: shots - usual,
  }));
  const effects = Array.from({ length: PLACE_CLASSES }, (_, placeClass) => {
    const extras = games.flatMap(({ classes, extra }) =>
      classes.filter((other) => other === placeClass).map(() => extra),
    );
    return extras.length > 0 ? meanOf(extras) : 0;
  });
  for (let lean = 0; lean < 2; lean += 0.005) {
    const weights = effects.map((effect) => Math.ceil(NEUTRAL * Math.exp(lean * effect)));
    const odds = games.map(({ classes }) =>
      classes.reduce((product, placeClass) => product * (weights[placeClass] as number), 1),
    );
    const gained = meanOf(games.map(({ extra }, game) => extra * (odds[game] as number)));
    if (gained / meanOf(odds) >= gain) return weights;
  }
  throw new RangeError(`No weights gain ${gain} shots`);
}
