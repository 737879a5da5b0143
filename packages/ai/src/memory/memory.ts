// What is stored of past games. It holds what was seen and nothing derived from it, so that a
// later release may learn from the same memory in a way of its own.
import {
  type Chart,
  type Coordinate,
  cellsOf,
  checkLayout,
  coordinateOf,
  fleetWithout,
  indexOf,
  isOnBoard,
  isWholeFleet,
  type Mark,
  makeRules,
  parseRules,
  type Rules,
  type Ship,
  savedRulesSchema,
  type View,
} from '@battleship/engine';
import * as v from 'valibot';

/** The oldest games go first. */
const MOST = { games: 12, characters: 4096 };

/** A cell is two letters, for its row and its column. A ship is its first cell and its last. */
const lettersSchema = (each: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(MOST.characters), v.regex(new RegExp(`^([a-z]{${each}})*$`)));
const [cellsSchema, shipsSchema] = [lettersSchema(2), lettersSchema(4)];

const storedGameSchema = v.object({
  rules: savedRulesSchema,
  /** The enemy's ships that were sunk or shown. If those are not all, the other hits and the misses. */
  ships: shipsSchema,
  hits: cellsSchema,
  misses: cellsSchema,
  /** The learner's own ships, and the enemy's shots at them in order. */
  own: shipsSchema,
  shots: cellsSchema,
});
type StoredGame = v.InferOutput<typeof storedGameSchema>;

const memorySchema = v.object({
  version: v.literal(1),
  games: v.pipe(
    v.array(v.pipe(storedGameSchema, v.check(isPossible, 'A game breaks its own rules'))),
    v.maxLength(MOST.games),
  ),
});

/** One enemy's last games, oldest first. It is plain JSON of at most 4,096 characters. */
export interface Memory {
  readonly version: 1;
  readonly games: readonly object[];
}

/** A remembered game, read back. */
export interface PastGame {
  /** The enemy's board at the end, with every ship that was seen marked as sunk. */
  readonly enemy: Chart;
  readonly ownShips: readonly Ship[];
  readonly enemyShots: readonly Coordinate[];
}

/** The memory in `data`, which is parsed JSON. Nothing if it is damaged, or of a later version. */
export function parseMemory(data: unknown): Memory | undefined {
  const { success, output } = v.safeParse(memorySchema, data, { abortEarly: true });
  return success ? output : undefined;
}

/**
 * The memory with one more game in it, as the player whose view this is saw it. Throws a
 * `RangeError` if the game is not over, and a `TypeError` if the memory is damaged.
 */
export function remember(memory: Memory | undefined, view: View): Memory {
  if (view.phase !== 'won') throw new RangeError('Only a finished game can be remembered');
  const games = storedGamesOf(memory);
  if (view.shots.length > 0) games.push(storedGameOf(view));
  const next: Memory = { version: 1, games };
  while (games.length > MOST.games || JSON.stringify(next).length > MOST.characters) games.shift();
  return next;
}

/** The games in which fleets were hidden and found as they are under these rules, oldest first. */
export function pastGamesOf(memory: Memory | undefined, rules: Rules): PastGame[] {
  const wanted = makeRules(rules);
  const fields = ['rows', 'columns', 'fleet', 'contact', 'announce'] as const;
  return storedGamesOf(memory)
    .filter((game) => fields.every((field) => game.rules[field] === wanted[field]))
    .map((game) => ({
      enemy: chartIn(game, rules),
      ownShips: shipsIn(game.own),
      enemyShots: cellsIn(game.shots),
    }));
}

function storedGamesOf(memory: Memory | undefined): StoredGame[] {
  if (!memory) return [];
  if (typeof memory === 'string') throw new TypeError('The memory is damaged: it is still text');
  const { success, output, issues } = v.safeParse(memorySchema, memory, { abortEarly: true });
  if (!success) throw new TypeError(`The memory is damaged:\n${v.summarize(issues)}`);
  return output.games;
}

function storedGameOf({ enemy, enemyShips, own }: View): StoredGame {
  const { rules, marks, sunk } = enemy;
  const ships = enemyShips.length > 0 ? enemyShips : sunk;
  const open = isWholeFleet(rules.fleet, ships) ? [] : marks;
  const marked = (wanted: Mark): Coordinate[] =>
    open.flatMap((mark, cell) => (mark === wanted ? [coordinateOf(rules, cell)] : []));
  return {
    rules: makeRules(rules),
    ships: lettersOf(ships.flatMap(endsOf)),
    hits: lettersOf(marked('hit')),
    misses: lettersOf(marked('miss')),
    own: lettersOf(own.ships.flatMap(endsOf)),
    shots: lettersOf(own.shots.map(({ at }) => at)),
  };
}

function chartIn({ ships, hits, misses }: StoredGame, rules: Rules): Chart {
  const sunk = shipsIn(ships);
  const marks = new Array<Mark>(rules.rows * rules.columns).fill('unknown');
  for (const at of cellsIn(misses)) marks[indexOf(rules, at)] = 'miss';
  for (const at of cellsIn(hits)) marks[indexOf(rules, at)] = 'hit';
  for (const at of sunk.flatMap(cellsOf)) marks[indexOf(rules, at)] = 'sunk';
  return { rules, marks, sunk, afloat: fleetWithout(rules.fleet, sunk), shots: [] };
}

function isPossible({ rules: saved, ships, hits, misses, own, shots }: StoredGame): boolean {
  const rules = parseRules(saved);
  return (
    rules.ok &&
    cellsIn(hits + misses + own + shots).every((at) => isOnBoard(saved, at)) &&
    shipsIn(own).every(({ rows, columns }) => rows > 0 && columns > 0) &&
    !checkLayout(rules.value, shipsIn(ships))
  );
}

const A = 'a'.charCodeAt(0);

function lettersOf(cells: readonly Coordinate[]): string {
  return cells.map(({ row, column }) => String.fromCharCode(A + row, A + column)).join('');
}

function cellsIn(letters: string): Coordinate[] {
  return (letters.match(/../g) ?? []).map((pair) => ({
    row: pair.charCodeAt(0) - A,
    column: pair.charCodeAt(1) - A,
  }));
}

function endsOf({ row, column, rows, columns }: Ship): Coordinate[] {
  return [
    { row, column },
    { row: row + rows - 1, column: column + columns - 1 },
  ];
}

function shipsIn(letters: string): Ship[] {
  return (letters.match(/..../g) ?? []).map((ends) => {
    const [first, last] = cellsIn(ends) as [Coordinate, Coordinate];
    return { ...first, rows: last.row - first.row + 1, columns: last.column - first.column + 1 };
  });
}
