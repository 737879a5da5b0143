import {
  Board,
  type Chart,
  canCoexist,
  cellsOf,
  chartOf,
  coordinateOf,
  indexOf,
  isSameSize,
  placementsOf,
  type Rules,
  type Ship,
} from '@battleship/engine';
import { add } from '../src/inference/vectors.ts';

/** Every legal layout, by the engine's rules alone. Ships of one size are interchangeable. */
export function allLayouts(rules: Rules, ships: Ship[] = [], from = 0): Ship[][] {
  const size = rules.fleet[ships.length];
  if (!size) return [ships];
  const next = rules.fleet[ships.length + 1];
  return placementsOf(rules, size).flatMap((ship, rank) =>
    rank >= from && ships.every((other) => canCoexist(rules.contact, ship, other))
      ? allLayouts(rules, [...ships, ship], next && isSameSize(next, size) ? rank + 1 : 0)
      : [],
  );
}

/** Those of the `layouts` that would have given this very chart. */
export function layoutsFitting(chart: Chart, layouts = allLayouts(chart.rules)): Ship[][] {
  const { rules, marks } = chart;
  const damage = marks.flatMap((mark, cell) =>
    mark === 'unknown' ? [] : [coordinateOf(rules, cell)],
  );
  return layouts.filter((ships) => {
    const other = chartOf(rules, new Board({ ...rules, ships, damage }));
    return (
      other.marks.every((mark, cell) => mark === marks[cell]) &&
      JSON.stringify(other.sunk) === JSON.stringify(chart.sunk)
    );
  });
}

/** For each cell, the share of the layouts, by weight, that have a ship on it. */
export function shareOfLayouts(
  rules: Rules,
  layouts: readonly Ship[][],
  weightOf = (_: Ship[]): number => 1,
): number[] {
  const sums = new Float64Array(rules.rows * rules.columns);
  let total = 0;
  for (const ships of layouts) {
    const weight = weightOf(ships);
    for (const at of ships.flatMap(cellsOf)) add(sums, indexOf(rules, at), weight);
    total += weight;
  }
  return [...sums].map((sum) => sum / total);
}
