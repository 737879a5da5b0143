import type { Exam } from '../exam.ts';
import { type Chart, fullChartOf } from './fleets.ts';
import { type Game, otherOf, PLAYERS, type Player, type Shot } from './game.ts';
import { commonestOf } from './grid.ts';
import { closingOf, phrasesIn, playersIn, tellsOfWin, turnIn, winnerIn } from './wording.ts';

const STACK_TRACE = /^Exception in thread|^Traceback|^\s+at .*:\d+\)?$/m;

/** How a game stopped. `lost` is the marker's failure to follow it, and no fault of the program. */
export type Ending = 'over' | 'never-over' | 'crash' | 'flood' | 'hang' | 'lost' | 'overtime';

/** Tells how the game stopped, and drops any shots that were typed after a winner was named. */
export function endingOf(game: Game): Ending {
  const { shots, keyboard } = game;
  const lastShown = shots.findLastIndex(({ look }) => look !== undefined);
  const won = shots.findIndex(
    (_, index) => index >= lastShown && tellsOfWin(newsAfter(game, index)),
  );
  if (won >= 0) shots.length = won + 1;
  const { halt, conversation } = keyboard;
  const status = conversation.exit?.status;
  const hasTrace = STACK_TRACE.test(shots.at(-1)?.answer.stderr ?? '');
  if (halt === 'exit' && status !== 0 && hasTrace) return 'crash';
  if (won >= 0) return 'over';
  if (halt === 'exit') return typeof status === 'string' ? 'crash' : 'over';
  if (halt === 'flood' || halt === 'hang' || halt === 'overtime') return halt;
  const isSweptClean = PLAYERS.some((player) => game.openTo(player).length === 0);
  return !halt && !game.isLost && isSweptClean ? 'never-over' : 'lost';
}

/** The lines after a shot that no earlier shot brought. */
function newsAfter({ shots }: Game, index: number): string {
  const old = new Set(shots.slice(0, index).flatMap(({ text }) => phrasesIn(text)));
  const lines = shots[index]?.text.split('\n') ?? [];
  return lines.filter((line) => phrasesIn(line).some((phrase) => !old.has(phrase))).join('\n');
}

/** The player whose hit ended the game. */
export function winnerOf(game: Game): Player | undefined {
  const last = game.shots.at(-1);
  if (!last || game.shotsThat('hit').length === 0) return last?.player;
  return (game.resultOf(last) ?? game.resultTold(last)) === 'miss' ? undefined : last.player;
}

/** Judges games that are all over: whether each stopped in time, and what it said of the winner. */
export function judgeEndings(exam: Exam, games: readonly Game[]): void {
  const { findings, words } = exam;
  const doubts = new Set<string>();
  // Boards that show no hit have failed already, and cannot tell when a fleet is sunk.
  if (games.every((game) => game.shotsThat('hit').length > 0)) {
    for (const game of games) judgeMoment(exam, game, games);
    if (games.every(isTied) || games.some((game) => winnerOf(game) === undefined)) {
      doubts.add(words.unread.moment);
    }
  }

  const closings = new Map<Player, string>();
  for (const game of games) {
    const [winner, last] = [winnerOf(game), game.shots.at(-1) as Shot];
    if (winner === undefined) continue;
    const closing = newsAfter(game, game.shots.length - 1);
    const [named, number] = [winnerIn(closing), numberOf(winner, game)];
    if (closingOf(closing) === 'nobody')
      exam.failShot('winner', words.noWinner, game, last, words.winnerNamed);
    else if (closingOf(closing) === 'unknown') doubts.add(words.unread.closing);
    else if (named && number && named !== number) {
      exam.failShot('winner', words.wrongWinner, game, last, words.playerWins(number));
    }
    closings.set(winner, closing);
  }
  // In any language, a closing line names the winner if just one word changes with the winner.
  if (closings.size === 2 && differByName(...([...closings.values()] as [string, string]))) {
    doubts.delete(words.unread.closing);
  }

  if (findings.statusOf('winner') === 'failed') return;
  for (const doubt of doubts)
    exam.leaveByHand(doubt, games[0]?.keyboard.transcript ?? '', ['winner']);
  findings.pass('winner');
}

/** Fails a game that ended too soon or too late. */
function judgeMoment(exam: Exam, game: Game, games: readonly Game[]): void {
  const { words } = exam;
  const last = game.shots.at(-1) as Shot;
  const charts = PLAYERS.map((player) => fullChartOf(game, player, games)) as [Chart, Chart];
  const isAfloat = (player: Player): boolean =>
    game.openTo(player).some((cell) => charts[player].get(cell) === 'hit');
  /** The shot after which no cell was left that could hold a ship. */
  const sinkingBy = (player: Player): Shot | undefined => {
    const mayBeShip = (cell: number): boolean => charts[player].get(cell) !== 'miss';
    if (game.openTo(player).some(mayBeShip)) return undefined;
    return game.shotsBy(player).findLast(({ cell }) => mayBeShip(cell));
  };

  const sinking = PLAYERS.map(sinkingBy).find((shot) => shot && shot !== last);
  const hasWon = winnerOf(game) !== undefined;
  if (sinking) exam.failShot('winner', words.goesOn, game, sinking, words.winnerNamed);
  else if (isAfloat(last.player) && (hasWon || isAfloat(otherOf(last.player)))) {
    exam.failShot('winner', words.endsEarly, game, last, words.gameGoesOn);
  }
}

/** With as many hits on each side, the game may have waited until both fleets were sunk. */
function isTied(game: Game): boolean {
  const hitsBy = (player: Player): Shot[] =>
    game.shotsBy(player).filter((shot) => (game.resultOf(shot) ?? game.resultTold(shot)) === 'hit');
  return hitsBy(0).length === hitsBy(1).length;
}

/** The number by which the program calls a player, who need not be the first to fire. */
function numberOf(player: Player, { opening, shots }: Game): number | undefined {
  const before = [opening, ...shots.map(({ text }) => text)];
  const [own, others] = [player, otherOf(player)].map((it) =>
    commonestOf(
      shots.flatMap((shot, index) => (shot.player === it ? [turnIn(before[index] ?? '')] : [])),
    ),
  );
  if (own && others) return own === others ? undefined : own;
  return `${playersIn(opening)}` === '1' ? player + 1 : undefined;
}

function differByName(one: string, other: string): boolean {
  const [ones = [], others = []] = [one, other].map((text) =>
    text.trim().split('\n').at(-1)?.split(/\s+/),
  );
  return (
    ones.length === others.length && ones.filter((word, at) => word !== others[at]).length === 1
  );
}
