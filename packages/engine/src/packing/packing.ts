import { canCoexist } from '../placement.ts';
import type { Random } from '../random.ts';
import type { Rules } from '../rules.ts';
import { type Direction, layShip, type Ship, type ShipSize } from '../ship.ts';

/** What every stage of a packing works with. */
export interface Packing {
  readonly rules: Rules;
  /** Ships that must stay where they are. */
  readonly placed: readonly Ship[];
  readonly random: Random;
  /** The work still allowed, in cells looked at. Shared by the stages. */
  readonly budget: { left: number };
}

export interface WeightedShip {
  readonly ship: Ship;
  /** What it costs to push this ship out of the way. */
  readonly weight: number;
}

/** The weight of a placed ship: more than all others together, yet exact in sums. */
export const IMMOVABLE = 2 ** 40;

const CELL: Ship = { row: 0, column: 0, rows: 1, columns: 1 };

/**
 * Visits each place for a ship in reading order, with the weight of the ships in its way.
 * Each of those blocks a rectangle of places, so running sums price them all in one pass.
 */
export function visitPlaces(
  { rules, placed, budget }: Packing,
  laid: readonly WeightedShip[],
  size: ShipSize,
  direction: Direction,
  visit: (row: number, column: number, cost: number) => void,
): void {
  const { rows, columns } = layShip(size, CELL, direction);
  const [height, width] = [rules.rows - rows + 1, rules.columns - columns + 1];
  if (height <= 0 || width <= 0) return;
  budget.left -= height * width + 8 * (placed.length + laid.length) + 100;

  const steps = new Array<number>((height + 1) * (width + 1)).fill(0);
  const step = (row: number, column: number, weight: number): void => {
    const index = clamp(row, height) * (width + 1) + clamp(column, width);
    steps[index] = (steps[index] as number) + weight;
  };
  const block = (ship: Ship, weight: number, rowReach: number, columnReach: number): void => {
    const top = ship.row - rows + 1 - rowReach;
    const left = ship.column - columns + 1 - columnReach;
    const bottom = ship.row + ship.rows + rowReach;
    const right = ship.column + ship.columns + columnReach;
    step(top, left, weight);
    step(top, right, -weight);
    step(bottom, left, -weight);
    step(bottom, right, weight);
  };
  const sides = canCoexist(rules.contact, CELL, { ...CELL, row: 1 }) ? 0 : 1;
  const corners = canCoexist(rules.contact, CELL, { ...CELL, row: 1, column: 1 }) ? 0 : 1;
  const obstruct = (ship: Ship, weight: number): void => {
    block(ship, weight, sides, corners);
    if (sides === corners) return;
    block(ship, weight, corners, sides);
    block(ship, -weight, corners, corners);
  };
  for (const ship of placed) obstruct(ship, IMMOVABLE);
  for (const { ship, weight } of laid) obstruct(ship, weight);

  const costs = new Array<number>(width).fill(0);
  for (let row = 0; row < height; row++) {
    let change = 0;
    for (let column = 0; column < width; column++) {
      change += steps[row * (width + 1) + column] as number;
      costs[column] = (costs[column] as number) + change;
      visit(row, column, costs[column] as number);
    }
  }
}

function clamp(position: number, limit: number): number {
  return Math.max(0, Math.min(position, limit));
}
