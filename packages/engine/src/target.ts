import { Board, type ShotResult } from './board.ts';
import { announced, type Chart, chartAfter, chartOf, checkShot } from './chart.ts';
import type { Coordinate } from './grid.ts';
import type { Layout } from './placement.ts';
import type { Refusal } from './refusal.ts';
import { RefusalError } from './result.ts';
import type { Rules } from './rules.ts';
import type { Ship } from './ship.ts';

/**
 * One fleet under fire, with nobody firing back. Where a `Board` is built anew for each shot,
 * a target is changed in place and amends its chart, so that whole games take microseconds.
 */
export class Target {
  readonly #start: Board;
  /** Each ship that is afloat, with the number of its cells yet to be hit. */
  readonly #afloat = new Map<Ship, number>();
  #chart: Chart;

  constructor(rules: Rules, layout: Layout) {
    this.#start = new Board(layout);
    this.#chart = chartOf(rules, this.#start);
    for (const { ship, isAfloat } of this.#start.cells) {
      if (ship && isAfloat) this.#afloat.set(ship, (this.#afloat.get(ship) ?? 0) + 1);
    }
  }

  /** What the shooter knows by now. Later shots leave this chart as it is. */
  get chart(): Chart {
    return this.#chart;
  }

  get isDefeated(): boolean {
    return this.#afloat.size === 0;
  }

  /** Why a shot here is not allowed, if it is not. */
  checkShot(at: Coordinate): Refusal | undefined {
    return checkShot(this.#chart, at);
  }

  /** Throws a `RefusalError` where `checkShot` objects. */
  fire({ row, column }: Coordinate): void {
    const at = { row, column };
    const refusal = this.checkShot(at);
    if (refusal) throw new RefusalError(refusal);

    const { ship } = this.#start.cellAt(at);
    const result = announced(this.#chart.rules, ship ? this.#strike(ship) : 'miss');
    this.#chart = chartAfter(this.#chart, { at, result }, result === 'sunk' ? ship : undefined);
  }

  #strike(ship: Ship): ShotResult {
    const unhit = (this.#afloat.get(ship) ?? 0) - 1;
    if (unhit > 0) this.#afloat.set(ship, unhit);
    else this.#afloat.delete(ship);
    return unhit > 0 ? 'hit' : 'sunk';
  }
}
