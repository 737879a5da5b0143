import { coordinateOf, type Dimensions, indexOf, isOnBoard } from '@battleship/engine';
import type { Position } from '../../inference/position.ts';
import { maxOf, sumOf } from '../../inference/sums.ts';
import { isOnEdge } from '../hunt.ts';
import { ROLES } from '../style.ts';
import { type Scene, type Squadron, TRACE } from './scene.ts';

/** Rows and columns to step by. */
type Step = readonly [number, number];

const SIDES: readonly Step[] = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
];
const CORNERS: readonly Step[] = [
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];

/**
 * What sets a shot at this cell apart from one at the `favourite`, its rating first. The factors
 * bring each trait to about 1, which the critic in `scripts/learning` needs.
 */
export function traitsOf(scene: Scene, cell: number, favourite: number): Float64Array {
  const { survey, ratings, worth, density, peak } = scene;
  const wounded = survey.wounded[cell] as number;
  const share = (density[cell] as number) / peak;
  const traits = [
    Math.max(-1, (ratings[cell] as number) - (ratings[favourite] as number)),
    worth[cell] as number,
    share,
    share * share,
    2 * Math.sqrt(wounded),
    2 * wounded * wounded,
    2 * sinkingChanceOf(scene, cell),
  ];
  addNeighbours(traits, scene, cell);
  addCourses(traits, scene, cell);
  const berths = scene.squadrons.map((squadron) => addSquadron(traits, scene, squadron, cell));
  addFind(traits, scene, cell, berths.flat());
  return new Float64Array(traits);
}

/** The chance that a shot here is announced to have sunk a ship. */
export function sinkingChanceOf(
  { survey: { position, chances, woundedBerths } }: Scene,
  cell: number,
): number {
  const { atlas, marks } = position;
  if (!atlas.rules.announce) return 0;
  const isLastCell = (berth: number): boolean =>
    atlas.cellsAt(berth).every((other) => other === cell || marks[other] === 'hit');
  return sumOf(chances, woundedBerths.filter(isLastCell));
}

function addNeighbours(traits: number[], { survey, worth, density }: Scene, cell: number): void {
  const { position, wounded } = survey;
  const { rules } = position.atlas;
  const sides = around(rules, cell, SIDES);
  const isOpen = (other: number): boolean =>
    position.marks[other] === 'unknown' &&
    (density[other] as number) + (wounded[other] as number) > 0;
  const open = sides.filter(isOpen);
  traits.push(
    Number(isOnEdge(rules, cell)),
    sides.filter((other) => position.marks[other] === 'hit').length,
    open.length / 2 - 1,
    sumOf(wounded, open),
    sumOf(worth, open) / 2,
    maxOf(worth, open),
    sumOf(worth, around(rules, cell, CORNERS)) / 2,
  );
}

function addCourses(traits: number[], { grounds: { courses } }: Scene, cell: number): void {
  for (const role of ROLES) {
    const course = courses.find((course) => course.role === role);
    const scale = Math.min(1, course?.quarry.ships ?? 0);
    for (const part of [course?.chosen, course?.needed, course?.lattice]) {
      traits.push(scale * (part?.[cell] ?? 0));
    }
  }
}

/** Returns the squadron's untouched berths on the cell. */
function addSquadron(
  traits: number[],
  { survey: { position, chances } }: Scene,
  { kind, ships, density, peak, wounded }: Squadron,
  cell: number,
): number[] {
  const own = density[cell] as number;
  const berths = (kind.berthsOn[cell] as number[]).filter(
    (berth) => (chances[berth] as number) > 0 && isUntouched(position, berth),
  );
  // A miss here drains the other cells of these berths, which matters less the poorer they are.
  let drained = 0;
  let company = 0;
  for (const berth of berths) {
    const cells = position.atlas.cellsAt(berth);
    const chance = (chances[berth] as number) / cells.length;
    for (const other of cells) {
      if (other === cell) continue;
      drained += chance / (density[other] as number);
      company += (chance * (density[other] as number)) / peak / peak;
    }
  }
  const scale = 2 * Math.min(1, ships);
  traits.push(
    10 * own,
    (scale * own) / peak,
    scale * drained,
    scale * company,
    3 * (wounded[cell] as number),
  );
  return berths;
}

/** What finding a ship in one of these berths would lead to: guesses, misses and cleared water. */
function addFind(traits: number[], scene: Scene, cell: number, berths: readonly number[]): void {
  const { survey, worth, density, peak } = scene;
  const { atlas, marks } = survey.position;
  const total = TRACE + (density[cell] as number);
  const sides = around(atlas.rules, cell, SIDES);
  const onwards = sides.map(() => 0);
  let across = 0;
  let cleared = 0;
  let wasted = 0;
  for (const berth of berths) {
    const chance = (survey.chances[berth] as number) / total;
    const cells = atlas.cellsAt(berth);
    const isAcross = atlas.shipAt(berth).rows === 1;
    if (isAcross) across += chance;
    cleared += chance * sumOf(worth, atlas.marginAt(berth));
    for (const [side, other] of sides.entries()) {
      if (cells.includes(other)) onwards[side] = (onwards[side] as number) + chance;
    }
    const [back, forth] = (isAcross ? SIDES.slice(0, 2) : SIDES.slice(2)) as [Step, Step];
    const bow = around(atlas.rules, cells[0] as number, [back]);
    for (const end of bow.concat(around(atlas.rules, cells.at(-1) as number, [forth]))) {
      if (marks[end] === 'unknown') wasted += chance * (1 - (worth[end] as number));
    }
  }
  let doubt = 0;
  let usefulDoubt = 0;
  for (const [side, other] of sides.entries()) {
    const variance = (onwards[side] as number) * (1 - (onwards[side] as number));
    doubt += variance;
    usefulDoubt += variance * (worth[other] as number);
  }
  const share = total / peak;
  const crossing = Math.min(across, 1 - across);
  for (const trait of [
    2 * crossing,
    cleared / 5,
    wasted / 2,
    Math.max(...onwards),
    doubt,
    usefulDoubt,
  ]) {
    traits.push(berths.length > 0 ? 2 * share * trait : 0);
  }
}

function isUntouched({ atlas, marks }: Position, berth: number): boolean {
  return atlas.cellsAt(berth).every((cell) => marks[cell] === 'unknown');
}

function around(board: Dimensions, cell: number, steps: readonly Step[]): number[] {
  const { row, column } = coordinateOf(board, cell);
  const cells: number[] = [];
  for (const [down, right] of steps) {
    const at = { row: row + down, column: column + right };
    if (isOnBoard(board, at)) cells.push(indexOf(board, at));
  }
  return cells;
}
