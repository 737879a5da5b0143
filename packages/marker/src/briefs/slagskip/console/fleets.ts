// Where the ships lie is the program's secret. Shots uncover some of it, and most programs use the
// same fleets in every game, often the brief's samples. That is the evidence for when a game is won.
import { CELLS, SAMPLE_LEVELS, SIZE, transposed } from '../levels.ts';
import { type Cell, type Game, PLAYERS, type Player, type Result } from './game.ts';
import type { Plan } from './table.ts';

/** What is known of the fleet at which a player fires: the result of a shot at each cell. */
export type Chart = ReadonlyMap<Cell, Result>;

/** Two charts are of one fleet if they never differ, and have this much in common. */
const COMMON_HITS = 5;
const COMMON_CELLS = 8;
/** A student's own fleet may be a sample with a ship moved, so a sample needs more in common. */
const COMMON_WITH_SAMPLE = 60;

const SAMPLES: readonly Chart[] = SAMPLE_LEVELS.flatMap((level) =>
  [(cell: Cell) => cell, transposed].map(
    (turn) =>
      new Map(CELLS.map((cell) => [cell, level[turn(cell)] === 'X' ? 'hit' : 'miss'] as const)),
  ),
);

/** What one player's shots uncovered in one game. */
function chartOf(game: Game, player: Player): Chart {
  const shots = game.shotsBy(player);
  const fired = new Set([...game.openTo(player), ...shots.map(({ cell }) => cell)]);
  const chart = new Map<Cell, Result>();
  // The program marked these itself, round a sunk ship.
  for (const cell of game.cells) if (!fired.has(cell)) chart.set(cell, 'miss');
  for (const shot of shots) {
    const result = game.resultOf(shot) ?? game.resultTold(shot);
    if (result) chart.set(shot.cell, result);
  }
  return chart;
}

/** Adds what other games, and the samples, show of the same fleet. */
export function fullChartOf(game: Game, player: Player, games: readonly Game[]): Chart {
  const chart = new Map(chartOf(game, player));
  const add = (other: Chart, enough: number): void => {
    const common = [...chart.keys()].filter((cell) => other.has(cell));
    const hits = common.filter((cell) => chart.get(cell) === 'hit');
    if (common.length < enough || hits.length < COMMON_HITS) return;
    if (common.some((cell) => chart.get(cell) !== other.get(cell))) return;
    for (const [cell, result] of other) chart.set(cell, result);
  };
  for (const other of games) if (other !== game) add(chartOf(other, player), COMMON_CELLS);
  if (game.reading.rows === SIZE && game.reading.columns === SIZE) {
    for (const sample of SAMPLES) add(sample, COMMON_WITH_SAMPLE);
  }
  return chart;
}

function hitsOn(chart: Chart): Cell[] {
  return [...chart.keys()].filter((cell) => chart.get(cell) === 'hit');
}

/**
 * Rates the cells for a game that `favourite` should win. Both players first try the cells that they
 * left out in the `earlier` game, which shows up one that ended too soon. Then the favourite goes for
 * what were ships, or beside its hits if the fleets have changed, and the other player keeps off.
 */
export function favouring(favourite: Player, earlier: Game): Plan {
  const charts = PLAYERS.map((player) => chartOf(earlier, player));
  return (game) => {
    const { player } = game;
    const seen = game.shotsBy(player).flatMap((shot) => {
      const result = game.resultOf(shot);
      return result ? [[shot.cell, result] as const] : [];
    });
    const old = charts[player] as Chart;
    const isSame = seen.every(([cell, result]) => (old.get(cell) ?? result) === result);
    const hits = hitsOn(new Map(seen));
    const near = new Set(hits.flatMap((cell) => game.neighboursOf(cell)));
    // A few hits on the same cells show that the fleet is the same.
    const needsHits = hits.length < COMMON_HITS && hits.length < hitsOn(old).length - 2;
    const worth =
      player === favourite
        ? { unknown: 4, hit: 2, miss: 0 }
        : { hit: needsHits ? 6 : 0, unknown: 4, miss: 2 };
    return (cell) => {
      const lead = near.has(cell) ? (player === favourite ? 1 : -1) : 0;
      return lead + worth[(isSame && old.get(cell)) || 'unknown'];
    };
  };
}
