import type { Random } from '@battleship/engine';
import { addScaled, dot } from '../../src/inference/sums.ts';

/** How much of the gradient's mean, and of its square's, each step of Adam replaces. */
const FORGETTING = { mean: 0.1, square: 0.005 };

/** A small neural network. `pass` gives every layer's values, the input first and the output last. */
export class Network {
  readonly #layers: Neuron[][];
  #steps = 0;

  constructor(sizes: readonly number[], random: Random) {
    this.#layers = sizes
      .slice(1)
      .map((size, layer) =>
        Array.from({ length: size }, () => new Neuron((sizes[layer] as number) + 1, random)),
      );
  }

  pass(input: ArrayLike<number>): Float64Array[] {
    // Each layer ends in a 1, whose weight is the next layer's bias.
    let values = new Float64Array(input.length + 1).fill(1);
    values.set(input);
    const pass = [values];
    for (const neurons of this.#layers) {
      const next = new Float64Array(neurons.length + 1).fill(1);
      const isLast = pass.length === this.#layers.length;
      for (let at = 0; at < neurons.length; at++) {
        const sum = dot(values, (neurons[at] as Neuron).weights);
        next[at] = isLast ? sum : (sum + Math.sqrt(sum * sum + 1) - 1) / 2;
      }
      values = next;
      pass.push(next);
    }
    return pass;
  }

  /** Notes which way the weights must move to add `errors` to the output of this pass. */
  blame(pass: readonly Float64Array[], errors: readonly number[]): void {
    let blames = new Float64Array(errors);
    for (let layer = this.#layers.length - 1; layer >= 0; layer--) {
      const values = pass[layer] as Float64Array;
      const neurons = this.#layers[layer] as Neuron[];
      const earlier = new Float64Array(layer > 0 ? values.length : 0);
      for (let at = 0; at < neurons.length; at++) {
        const { gradient, weights } = neurons[at] as Neuron;
        addScaled(gradient, values, blames[at] as number);
        addScaled(earlier, weights, blames[at] as number);
      }
      for (let at = 0; at < earlier.length; at++) {
        const square = ((values[at] as number) + 0.5) * ((values[at] as number) + 0.5);
        earlier[at] = ((earlier[at] as number) * square) / (square + 0.25);
      }
      blames = earlier;
    }
  }

  step(rate: number): void {
    this.#steps++;
    // The squares start from 0, so the first steps would be too long.
    const warmed = rate * Math.min(1, Math.sqrt(this.#steps * FORGETTING.square));
    for (const neuron of this.#layers.flat()) neuron.step(warmed);
  }
}

class Neuron {
  readonly weights: Float64Array;
  readonly gradient: Float64Array;
  readonly #means: Float64Array;
  readonly #squares: Float64Array;

  constructor(inputs: number, random: Random) {
    this.gradient = new Float64Array(inputs);
    this.weights = this.gradient.map(() => (2 * random.fraction() - 1) * Math.sqrt(2 / inputs));
    this.#means = new Float64Array(inputs);
    this.#squares = new Float64Array(inputs);
  }

  step(rate: number): void {
    for (let at = 0; at < this.weights.length; at++) {
      const slope = this.gradient[at] as number;
      const mean = mix(this.#means[at] as number, slope, FORGETTING.mean);
      const square = mix(this.#squares[at] as number, slope * slope, FORGETTING.square);
      this.#means[at] = mean;
      this.#squares[at] = square;
      this.weights[at] = (this.weights[at] as number) + (rate * mean) / (Math.sqrt(square) + 1e-8);
    }
    this.gradient.fill(0);
  }
}

function mix(from: number, to: number, share: number): number {
  return from + share * (to - from);
}
