import type { Launcher } from '@battleship/programs';
import type { Exam } from '../exam.ts';
import { CELLS, type Cell, SAMPLE_LEVELS, SHIP_CELLS, shuffledCells } from '../levels.ts';
import { PAUSE } from '../run.ts';
import { firedOn, hitsOn, lastBoardIn } from './boards.ts';
import { ConsoleGame, otherOf, type PlayerIndex, type TypedShot } from './game.ts';
import { learnAim } from './opening.ts';
import {
  areAlike,
  areSwapped,
  playersIn,
  tellApart,
  tellsOfWin,
  winnerIn,
  wordsOnlyIn,
} from './wording.ts';

/** Games are played until each player has won one. With random fleets that may not happen. */
const MAX_GAMES = 4;
/** Fewer shots than this say too little about a program's words. */
const ENOUGH_SHOTS = 20;
const STACK_TRACE = /^Exception in thread|^Traceback|^\s+at .*:\d+\)?$/m;

type Orders = readonly [readonly Cell[], readonly Cell[]];

/** Says whether the program shows boards that can be checked. */
export async function checkConsole(exam: Exam, launch: Launcher): Promise<boolean> {
  const aim = await exam.run(launch, (run) => learnAim(exam, run));
  if (aim === 'unknown') return false;
  exam.findings.pass('runs');
  if (aim === 'failed') return true;
  const play = <T>(script: (game: ConsoleGame) => Promise<T>): Promise<T> =>
    exam.run(launch, async (run) => {
      const game = new ConsoleGame(exam, run, aim);
      await game.open();
      return script(game);
    });

  // The players fire at different cells, so that a board shows whose it is.
  const cells = shuffledCells(exam.random);
  const plain: Orders = [cells, cells.toReversed()];
  const first = await play((game) => playOut(exam, game, plain));
  checkWords(exam, first);
  await play((game) => repeatShot(exam, game, plain, first));

  const winner = first.winner;
  if (winner === undefined || exam.findings.statusOf('turns') === 'failed') return true;
  const orders = ordersAgainst(winner, first, plain);
  for (let games = 1; games < MAX_GAMES; games++) {
    if ((await play((game) => playOut(exam, game, orders))).winner !== winner) break;
  }
  return true;
}

async function playOut(exam: Exam, game: ConsoleGame, orders: Orders): Promise<ConsoleGame> {
  const { findings, words } = exam;
  for (;;) {
    const { player } = game;
    const shot = await game.fire(nextIn(orders, game));
    if (shot.next === undefined) {
      judgeEnd(exam, game, shot);
      return game;
    }
    findings.pass('board');
    if (shot.next === player) game.fail('turns', words.sameAgain, shot);
    else findings.pass('turns');
    if (game.firedBy(player).length === CELLS.length) {
      game.fail('winner', words.neverEnds, shot, words.winnerNamed);
      return game;
    }
  }
}

/** No player's board has followed the last shot, which is right only if that one won. */
function judgeEnd(exam: Exam, game: ConsoleGame, shot: TypedShot): void {
  const { words } = exam;
  const { exit, isFlooded, stderr } = game.run;
  const earlier = game.shots.slice(0, -1).map(({ text }) => text);
  const isNew = (line: string): boolean => wordsOnlyIn([line], earlier).length > 0;
  const closing = shot.text.split('\n').filter(isNew).join('\n');
  const isWon = tellsOfWin(closing);
  if (exit && (STACK_TRACE.test(stderr) || (exit.status !== 0 && !isWon))) {
    game.fail('runs', words.crashed(exit.status), shot);
  } else if (isFlooded) game.fail('runs', words.flood, shot);
  else if (exit || isWon) judgeWin(exam, game, shot, closing);
  else if (lastBoardIn(shot.shown.actual)) game.fail('board', words.wrongBoard, shot);
  else game.fail('runs', words.noBoard, shot);
}

function judgeWin(
  { findings, words }: Exam,
  game: ConsoleGame,
  shot: TypedShot,
  closing: string,
): void {
  const number = shot.player + 1;
  // A program may draw lots for the first shot.
  const named = `${playersIn(game.opening)}` === '1' ? winnerIn(closing) : undefined;
  if (game.shots.length > CELLS.length && game.views.flatMap(hitsOn).length === 0) {
    game.fail('board', words.noHitShown, shot, words.hitShown);
  } else if (isAfloat(game.views[shot.player], shot.cell)) {
    game.fail('winner', words.endsEarly, shot);
  } else if (!tellsOfWin(closing) && playersIn(closing).length === 0) {
    game.fail('winner', words.noWinner, shot, words.winnerNamed);
  } else if (named !== undefined && named !== number) {
    game.fail('winner', words.wrongWinner, shot, words.playerWins(number));
  } else {
    findings.pass('winner');
    game.winner = shot.player;
  }
}

/** Whether a ship is surely left after a last hit. A student's own fleet may be a little smaller. */
function isAfloat(view: string, last: Cell): boolean {
  const hits = new Set([...hitsOn(view), last]);
  const isSample = SAMPLE_LEVELS.some((level) =>
    firedOn(view).every((cell) => hits.has(cell) === (level[cell] === 'X')),
  );
  return hits.size < (isSample ? SHIP_CELLS : SHIP_CELLS / 2);
}

/** On the same fleets, the loser now wins: it begins with its hits, and the other with its misses. */
function ordersAgainst(winner: PlayerIndex, { views }: ConsoleGame, plain: Orders): Orders {
  const orderOf = (player: PlayerIndex): Cell[] => {
    const worth = (cell: Cell): number => '.~'.indexOf(views[player][cell] ?? '') + 1 || 3;
    const sign = player === winner ? 1 : -1;
    return plain[player].toSorted((a, b) => sign * (worth(a) - worth(b)));
  };
  return [orderOf(0), orderOf(1)];
}

function checkWords({ findings, words }: Exam, game: ConsoleGame): void {
  const shots = game.shots.filter(({ next }) => next !== undefined);
  const textsOf = (some: TypedShot[]): string[] => some.map(({ text }) => text);
  const hits = shots.filter((shot) => !'~.'.includes(game.markOf(shot)));
  const misses = shots.filter((shot) => game.markOf(shot) === '.');
  if (shots.length < ENOUGH_SHOTS) return;

  if (hits[0] && misses[0]) {
    const texts = [textsOf(hits), textsOf(misses)] as const;
    if (areAlike(...texts)) game.fail('results', words.resultsAlike, hits[0], words.hitTold);
    else if (areSwapped(...texts))
      game.fail('results', words.resultsSwapped, hits[0], words.hitTold);
    else findings.pass('results');
  }
  const before = (player: PlayerIndex): TypedShot[] => shots.filter(({ next }) => next === player);
  const [second] = before(1);
  if (!second) return;
  if (tellApart(textsOf(before(0)), textsOf(before(1)))) findings.pass('whose-turn');
  else game.fail('whose-turn', words.playersAlike, second, words.playerNamed);
}

/** A repeat is refused if the turn stays, or if it is answered in words that no other shot gets. */
async function repeatShot(
  exam: Exam,
  game: ConsoleGame,
  orders: Orders,
  first: ConsoleGame,
): Promise<void> {
  const { findings, words } = exam;
  while (!game.views[game.player].includes('.')) {
    const { next } = await game.fire(nextIn(orders, game));
    // Whatever goes wrong here has been seen in the first game.
    if (next === undefined || game.shots.length >= ENOUGH_SHOTS) return;
  }
  const { player, run } = game;
  await run.settle(PAUSE.short);
  const usual = [run.output, ...[...first.shots, ...game.shots].map(({ text }) => text)];
  const isRefusal = (text: string): boolean => wordsOnlyIn([text], usual).length > 0;
  const repeat = await game.fire(game.views[player].indexOf('.'), isRefusal);
  await run.settle(PAUSE.medium);
  if (run.exit || run.isFlooded || run.stderr.includes('Exception in thread')) {
    game.fail('repeated-shot', words.repeatEnds, repeat, words.refusal);
  } else if (repeat.next === otherOf(player) && !isRefusal(repeat.text)) {
    game.fail('repeated-shot', words.repeatTaken, repeat, words.refusal);
  } else findings.pass('repeated-shot');
}

function nextIn(orders: Orders, game: ConsoleGame): Cell {
  return orders[game.player][game.firedBy(game.player).length] as Cell;
}
