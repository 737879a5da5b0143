import type { Random } from '@battleship/engine';
import type { Decision } from './exercise.ts';
import { Network } from './network.ts';

/**
 * The share of a later shot's outcome that is passed back one shot (λ). More is fairer to a shot
 * that pays off late, and noisier.
 */
const HINDSIGHT = 0.94;

/** The networks' outputs are about 1, and these turn them into misses. */
const SCALES = { outlook: 8, windfall: 3 };

export interface Appraisal {
  /** For each decision, the misses that it saved beside what was expected. */
  readonly savings: readonly number[];
  /** The game's misses, less its luck. */
  readonly misses: number;
}

/** Tells a good shot from a lucky one, and learns to do so as it goes. */
export class Critic {
  /** The misses to come before a shot, and how many fewer a hit or a sinking makes them. */
  readonly #outlook: Network;
  readonly #windfall: Network;

  constructor({ prospect, traits }: Decision, random: Random) {
    this.#outlook = new Network([prospect.length, 48, 24, 1], random);
    this.#windfall = new Network([prospect.length + traits.length, 32, 16, 2], random);
  }

  appraise(decisions: readonly Decision[]): Appraisal {
    const savings: number[] = [];
    let misses = 0;
    let ahead = 0;
    for (const { prospect, traits, surprises, misses: missed } of decisions.toReversed()) {
      const outlook = this.#outlook.pass(prospect);
      const windfall = this.#windfall.pass([...prospect, ...traits]);
      const expected = SCALES.outlook * outputOf(outlook, 0);
      // A surprise is 0 on average, so luck can be added back however poorly it is judged.
      const luck = surprises[0] * outputOf(windfall, 0) + surprises[1] * outputOf(windfall, 1);
      const cost = missed + SCALES.windfall * luck;
      const saving = expected - cost - ahead;
      this.#outlook.blame(outlook, [-saving]);
      this.#windfall.blame(windfall, [saving * surprises[0], saving * surprises[1]]);
      savings.unshift(saving);
      misses += cost;
      ahead = expected - HINDSIGHT * saving;
    }
    return { savings, misses };
  }

  /** Learns from the games appraised since the last time. */
  learn(rate: number): void {
    this.#outlook.step(rate);
    this.#windfall.step(rate);
  }
}

function outputOf(pass: readonly Float64Array[], index: number): number {
  return pass.at(-1)?.[index] as number;
}
