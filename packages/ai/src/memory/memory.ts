// What is stored of past games: the last few as they were seen, and the older ones as totals.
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
  type SavedRules,
  type Ship,
  savedRulesSchema,
  unwrap,
  type View,
} from '@battleship/engine';
import * as v from 'valibot';
import type { PastGame } from './past-game.ts';
import { halved, noTotals, type Totals, withGame } from './totals.ts';

/** The last games are kept whole. Older ones are added to the totals. */
const WHOLE = { games: 12, characters: 6144 };

/** At this many games the totals are halved. Rules that were played longest ago make room first. */
const SUMMED = { games: 5000, characters: 12_288 };

/** A cell is two letters, for its row and its column. A ship is its first cell and its last. */
const lettersSchema = (each: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(WHOLE.characters), v.regex(new RegExp(`^([a-z]{${each}})*$`)));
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
  /** The learner's own shots in order. Version 1 did not keep them. */
  fired: v.optional(cellsSchema, ''),
});
type StoredGame = v.InferOutput<typeof storedGameSchema>;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

const storedTotalsSchema = v.pipe(
  v.object({
    rules: savedRulesSchema,
    games: v.pipe(count, v.minValue(1), v.maxValue(SUMMED.games)),
    fired: v.array(count),
    found: v.array(count),
    hunted: v.array(count),
    struck: v.array(count),
  }),
  v.check(
    ({ rules, games: _, ...maps }) =>
      Object.values(maps).every(({ length }) => length === rules.rows * rules.columns),
    'The totals do not fit their board',
  ),
);
type StoredTotals = v.InferOutput<typeof storedTotalsSchema>;

const games = v.pipe(
  v.array(v.pipe(storedGameSchema, v.check(isPossible, 'A game breaks its own rules'))),
  v.maxLength(WHOLE.games),
);

const memorySchema = v.variant('version', [
  v.object({ version: v.literal(1), games }),
  v.object({ version: v.literal(2), games, totals: v.array(storedTotalsSchema) }),
]);

/** What is remembered of one enemy. It is plain JSON of at most 20,000 characters. */
export interface Memory {
  readonly version: 1 | 2;
  /** The last games, oldest first. */
  readonly games: readonly object[];
  /** The games before those, added up for each set of rules. Version 1 has none. */
  readonly totals?: readonly object[];
}

/** What a memory holds of the games under one set of rules. */
export interface Past {
  /** The last games, oldest first. */
  readonly games: readonly PastGame[];
  /** The games before those. */
  readonly older: Totals;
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
  let { games, totals } = contentsOf(memory);
  if (view.shots.length > 0) games.push(storedGameOf(view));
  while (games.length > WHOLE.games || JSON.stringify(games).length > WHOLE.characters) {
    totals = addedTo(totals, games.shift() as StoredGame);
  }
  while (JSON.stringify(totals).length > SUMMED.characters) totals.shift();
  return { version: 2, games, totals };
}

export function pastOf(memory: Memory | undefined, rules: Rules): Past {
  const { games, totals } = contentsOf(memory);
  const isAlike = isAlikeTo(makeRules(rules));
  return {
    games: games.filter(isAlike).map((game) => pastGameOf(game, rules)),
    older: totals.find(isAlike) ?? noTotals(rules),
  };
}

/**
 * One game teaches about another if their rules differ only in how turns are taken. Any other rule keeps
 * them apart, so a new one needs no line here.
 */
function isAlikeTo(wanted: SavedRules): (stored: { readonly rules: SavedRules }) => boolean {
  const keyOf = ({ fireAgain: _, salvo: __, ...others }: SavedRules): string =>
    JSON.stringify(others);
  return ({ rules }) => keyOf(rules) === keyOf(wanted);
}

/** The totals that change go last, so that the list begins with the rules played longest ago. */
function addedTo(totals: readonly StoredTotals[], game: StoredGame): StoredTotals[] {
  const rules = unwrap(parseRules(game.rules));
  const before = totals.find(isAlikeTo(game.rules));
  const after = withGame(before ?? noTotals(rules), pastGameOf(game, rules));
  return [
    ...totals.filter((others) => others !== before),
    { rules: game.rules, ...(after.games < SUMMED.games ? after : halved(after)) },
  ];
}

/** A copy, which the caller may change. */
function contentsOf(memory: Memory | undefined): { games: StoredGame[]; totals: StoredTotals[] } {
  if (!memory) return { games: [], totals: [] };
  if (typeof memory === 'string') throw new TypeError('The memory is damaged: it is still text');
  const { success, output, issues } = v.safeParse(memorySchema, memory, { abortEarly: true });
  if (!success) throw new TypeError(`The memory is damaged:\n${v.summarize(issues)}`);
  return { totals: [], ...output };
}

function pastGameOf(game: StoredGame, rules: Rules): PastGame {
  return {
    enemy: chartIn(game, rules),
    ownShots: cellsIn(game.fired),
    ownShips: shipsIn(game.own),
    enemyShots: cellsIn(game.shots),
  };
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
    fired: lettersOf(enemy.shots.map(({ at }) => at)),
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

function isPossible(game: StoredGame): boolean {
  const { rules: saved, ships, hits, misses, own, shots, fired } = game;
  const rules = parseRules(saved);
  return (
    rules.ok &&
    cellsIn(hits + misses + own + shots + fired).every((at) => isOnBoard(saved, at)) &&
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
