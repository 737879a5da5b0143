import type { Course } from '../../src/expert/course.ts';
import { isOnEdge } from '../../src/expert/hunt.ts';
import type { Scene, Squadron } from '../../src/expert/lesson/scene.ts';
import { ROLES } from '../../src/expert/style.ts';
import { dot, maxOf, sumOf } from '../../src/inference/sums.ts';

/** Figures that foretell how many misses are yet to come, each brought to about 1. */
export function prospectOf(scene: Scene, layouts: number): number[] {
  const { survey, grounds, ratings, squadrons, density, peak } = scene;
  const { position, cells, wounded, hidden } = survey;
  const isFinishing = grounds.task === 'finish';
  const woundedSum = (term: (chance: number) => number): number =>
    cells.reduce((sum, cell) => sum + term(wounded[cell] as number), 0);
  const figures = [
    Number(isFinishing),
    isFinishing ? Math.max(-6, ...cells.map((cell) => ratings[cell] as number)) / 2 : 0,
    grounds.lead,
    hidden / 2,
    Math.min(1, hidden),
    1 / Math.max(1, hidden),
    2 * Math.sqrt(peak),
    maxOf(grounds.hunt, cells),
    Math.log(layouts + 1) / 10,
    cells.length / 60,
    position.hits.length / 8,
    sumOf(
      density,
      cells.filter((cell) => isOnEdge(position.atlas.rules, cell)),
    ) / 3,
    woundedSum((chance) => chance * (1 - chance)) / 2,
    woundedSum((chance) => Math.sqrt(chance) * (1 - chance)) / 5,
    entropyOf(survey.chances, survey.woundedBerths) / 3,
  ];
  for (const squadron of squadrons) figures.push(...figuresOfSquadron(scene, squadron));
  for (const role of ROLES) {
    const course = grounds.courses.find((course) => course.role === role);
    figures.push(...(course ? figuresOfCourse(cells, course) : [0, 0, 0, 0]));
  }
  return figures;
}

function entropyOf(chances: Float64Array, berths: readonly number[]): number {
  let entropy = 0;
  for (const berth of berths) {
    const chance = chances[berth] as number;
    if (chance > 0) entropy -= chance * Math.log(chance);
  }
  return entropy;
}

function figuresOfSquadron(
  { survey }: Scene,
  { kind, ships, density, peak, wounded }: Squadron,
): number[] {
  const { cells, chances, quarries } = survey;
  const berths = quarries.find((quarry) => quarry.kind === kind)?.berths ?? [];
  const squares = berths.reduce((sum, berth) => sum + (chances[berth] as number) ** 2, 1e-20);
  // About how many berths such a ship has left, and how many shots would surely find it.
  const room = (ships * ships) / squares;
  const length = (ships * ships * kind.size.length) / (dot(density, density) + 1e-20);
  const any = Math.min(1, ships);
  return [
    ships,
    3 * any * (1 - any),
    (any * room) / 80,
    (any * Math.sqrt(room)) / 8,
    (any * length) / 15,
    5 * peak,
    sumOf(wounded, cells) / 2,
    maxOf(wounded, cells),
  ];
}

/** The plan's length, the ships that it meets, and the shots until it does, taking the likeliest first. */
function figuresOfCourse(cells: readonly number[], { quarry, chosen }: Course): number[] {
  const { density, ships } = quarry;
  const planned = cells
    .filter((cell) => (chosen[cell] as number) > 0.05)
    .sort((a, b) => (density[b] as number) - (density[a] as number));
  let length = 0;
  let met = 1e-20;
  let wait = 0;
  for (const cell of planned) {
    const share = chosen[cell] as number;
    met += share * (density[cell] as number);
    wait += share * (density[cell] as number) * (length + share / 2);
    length += share;
  }
  const any = Math.min(1, ships);
  return [any, (any * length) / 20, met, (any * wait) / met / 8];
}
