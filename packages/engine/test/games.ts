import fc from 'fast-check';
import {
  Board,
  CONTACTS,
  cellsOf,
  coordinateOf,
  dialogueFor,
  fitFleet,
  LEVELS,
  newGame,
  opponentOf,
  PLAYERS,
  PRESETS,
  packFleet,
  parseCoordinate,
  parseFleet,
  parsePlacement,
  play,
  publicChart,
  Random,
  shipSize,
  shotMove,
  shotsDueOf,
  turnOf,
  unwrap,
} from '../src/index.ts';

export const at = (text) => unwrap(parseCoordinate(text));
export const shipsOf = (text) => text.split(' ').map((ship) => unwrap(parsePlacement(ship)));

export function rulesOf(rows, columns, fleet, others = {}) {
  return { ...PRESETS.italian, rows, columns, fleet: unwrap(parseFleet(fleet)), ...others };
}

export function start(rules, computer) {
  return unwrap(newGame({ rules, computer, dialogue: dialogueFor(rules, computer), seed: 7 }));
}

export function withBoards(game, ...boards) {
  const moves = PLAYERS.flatMap((player) => [
    { type: 'bring', player, board: boards[player - 1] },
    { type: 'ready', player },
  ]);
  return unwrap(play(game, ...moves));
}

/** Each shot is fired by whoever has the turn. */
export function afterShots(game, cells) {
  let now = game;
  for (const cell of cells.split(' ')) {
    now = unwrap(play(now, { type: 'fire', player: turnOf(now), at: at(cell) }));
  }
  return now;
}

export function randomShot(game, random) {
  const player = turnOf(game);
  const { rules, marks } = publicChart(game, opponentOf(player));
  const open = marks.flatMap((mark, index) => (mark === 'unknown' ? [index] : []));
  const cells = random.shuffled(open).slice(0, shotsDueOf(game));
  return shotMove(
    { player },
    cells.map((cell) => coordinateOf(rules, cell)),
  );
}

const anySize = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.constantFrom(1, 1, 2))
  .map(([length, width]) => shipSize(length, width));

export const anyRules = fc
  .record({
    rows: fc.integer({ min: 1, max: 7 }),
    columns: fc.integer({ min: 1, max: 7 }),
    fleet: fc.array(anySize, { minLength: 1, maxLength: 4 }),
    contact: fc.constantFrom(...CONTACTS),
    announce: fc.boolean(),
    fireAgain: fc.boolean(),
    salvo: fc.boolean(),
  })
  .map((rules) => ({ ...rules, salvo: rules.salvo && rules.announce && !rules.fireAgain }))
  .map(fitFleet)
  .filter((rules) => packFleet(rules).ok);

/** Now and then it lacks a ship, or starts damaged. */
function randomBoard(rules, random) {
  const all = unwrap(packFleet(rules, { random }));
  const ships = all.length > 1 && random.below(4) === 0 ? all.slice(1) : all;
  const damaged = random.below(3) === 0 ? ships.flatMap(cellsOf).slice(1) : [];
  return new Board({ ...rules, ships, damage: damaged.filter(() => random.below(2)) });
}

/** A game of random shots, at any point from the first turn to a win or a resignation. */
export const anyGame = fc
  .tuple(anyRules, fc.option(fc.constantFrom(...LEVELS)), fc.nat(), fc.nat(70), fc.nat(9))
  .map(([rules, level, seed, shots, resigner]) => {
    const random = new Random(seed);
    const script = [coordinateOf(rules, random.below(rules.rows * rules.columns))];
    const boards = PLAYERS.map(() => randomBoard(rules, random));
    const ahead = script.filter((cell) => !boards[0].checkShot(cell));
    let game = withBoards(start(rules, level ? { level, script: ahead } : undefined), ...boards);
    for (let shot = 0; shot < shots && turnOf(game); shot++) {
      game = unwrap(play(game, randomShot(game, random)));
    }
    const resigns = turnOf(game) && PLAYERS.includes(resigner);
    return resigns ? unwrap(play(game, { type: 'resign', player: resigner })) : game;
  });
