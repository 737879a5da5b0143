import type { Launchers } from '@battleship/programs';
import { excerptOf } from '../../../exam.ts';
import type { Exam } from '../exam.ts';
import { SIZE, shuffled } from '../levels.ts';
import { CONSOLE, requirementsOf } from '../requirements.ts';
import { type Ending, endingOf, judgeEndings, winnerOf } from './ending.ts';
import { favouring } from './fleets.ts';
import {
  type Cell,
  ENOUGH_SHOTS,
  Game,
  otherOf,
  PLAYERS,
  type Player,
  type Reading,
  type Shot,
} from './game.ts';
import { Keyboard } from './keyboard.ts';
import { learn } from './learning.ts';
import { plainText } from './screen.ts';
import { areSwapped, shareUnlike, tellApart, tellOfHits } from './wording.ts';

/** Games are played until each player has won one. With random fleets that may take a few. */
const MAX_GAMES = 5;
/** Until each board has a few marks of its own, the two cannot be told apart. */
const OPENING_SHOTS = 6;
/** What happens this often is the program's way, and no slip in following it. */
const OFTEN = 3;
/** No fleet covers more of the sea. If it seems to, misses have more than one look. */
const MAX_SHARE_OF_HITS = 0.4;
const COMPUTER = /\b(computer|cpu|bot|ai|datamaskin\w*|maskinen)\b/i;

/** How much a player wants each cell. */
type Plan = (game: Game) => (cell: Cell) => number;

/** Plays the console for both players, and judges the requirements that are about it. */
export async function checkConsole(exam: Exam, launchers: Launchers): Promise<void> {
  const { findings, words } = exam;
  const reading = await learn(exam, launchers);
  if (!reading) return;
  const table = new Table(exam, reading);
  const first = await table.play((game) => table.playOut(game, sweep));
  const ending = endingOf(first);
  if (!judgeCourse(exam, first, ending) || !judgeTurns(exam, first)) return;
  judgeBoard(exam, first);
  judgeResults(exam, first);
  await table.play((game) => checkRepeats(exam, table, game), first);
  if (reading.rows !== SIZE || reading.columns !== SIZE) {
    await table.play((game) => checkSize(exam, game, first), first);
  }
  if (ending === 'over') await checkWinner(exam, table, first);

  // These could not be checked because of a fault that was seen, and so they earn nothing.
  const forfeit = [
    findings.statusOf('runs') === 'failed' && 'winner',
    first.firesAgainAfter('miss') && 'whose-turn',
  ];
  const unseen = requirementsOf(CONSOLE).filter(
    (it) =>
      findings.statusOf(it) === 'not-checked' && !forfeit.includes(it) && !exam.byHand.has(it),
  );
  if (unseen.length > 0)
    exam.leaveByHand(words.unread.tooLittle, first.keyboard.transcript, unseen);
}

/** Starts games, and chooses their shots. */
class Table {
  readonly #exam: Exam;
  readonly #reading: Reading;
  readonly #order: readonly Cell[];

  constructor(exam: Exam, reading: Reading) {
    const { rows, columns } = reading;
    const isEdge = (cell: Cell): boolean =>
      [0, rows - 1].includes(Math.floor(cell / columns)) ||
      [0, columns - 1].includes(cell % columns);
    this.#exam = exam;
    this.#reading = reading;
    // Most crashes come at an edge, and the rest can be judged before that.
    this.#order = shuffled(rows * columns, exam.random).sort(
      (a, b) => Number(isEdge(a)) - Number(isEdge(b)),
    );
  }

  play(script: (game: Game) => Promise<unknown>, sample?: Game): Promise<Game> {
    const reading = this.#reading;
    return this.#exam.converse(reading.launch, async (conversation) => {
      const game = new Game(new Keyboard(conversation, reading.habits), reading, sample);
      await game.open();
      await script(game);
      return game;
    });
  }

  async playOut(game: Game, plan: Plan): Promise<void> {
    while (await this.fire(game, plan));
  }

  /** Fires the next shot, unless the game cannot go on. */
  async fire(game: Game, plan: Plan): Promise<Shot | undefined> {
    const isSweptClean = PLAYERS.some((player) => game.openTo(player).length === 0);
    if (game.keyboard.halt || game.isLost || isSweptClean) return undefined;
    const open = new Set(game.openTo(game.player));
    const worthOf = (game.shots.length < OPENING_SHOTS ? sweep : plan)(game);
    // A cell that awaits its mark on one board would be taken for the same shot on the other.
    const pending = new Set(game.pending.map(({ cell }) => cell));
    const rate = (cell: Cell): number => (pending.has(cell) ? -Infinity : worthOf(cell));
    const cells = this.#order.filter((cell) => open.has(cell));
    return game.fire(cells.reduce((best, cell) => (rate(cell) > rate(best) ? cell : best)));
  }
}

/** Goes first for cells that neither player has fired at, which are legal whoever's turn it is. */
const sweep: Plan = ({ shots }) => {
  const fired = new Set(shots.map(({ cell }) => cell));
  return (cell) => (fired.has(cell) ? 0 : 1);
};

/** Judges how a game stopped. Gives false if the marker did not follow it well enough to judge. */
function judgeCourse(exam: Exam, game: Game, ending: Ending): boolean {
  const { findings, words } = exam;
  const { shots, shown, keyboard } = game;
  const last = shots.at(-1);
  const refused = unshownIn(game).find((shot) => game.isUnusual(shot));
  // A shot that was typed at some unknown question proves nothing, even if it brought a crash.
  const prompts = [...game.reading.habits.shotPrompts, ...shown.map(({ answer }) => answer.prompt)];
  const isAstray = ending !== 'over' && !prompts.includes(last?.answer.prompt ?? '');
  const isUnseen = ending === 'hang' && keyboard.conversation.isBlocked === undefined;
  if (!last || refused || isAstray || isUnseen || ending === 'lost' || ending === 'overtime') {
    const at = refused ?? game.pending[0] ?? last;
    const shot = at ? game.reading.aim(...game.placeOf(at.cell)).join(' ') : '';
    const reason = ending === 'overtime' ? words.unread.tooSlow : words.unread.lostTrack(shot);
    exam.leaveByHand(reason, keyboard.transcript);
    findings.transcripts.push({
      title: words.answerTo(shot),
      text: excerptOf(plainText(at ? at.answer.stdout + at.answer.stderr : '')),
    });
    return false;
  }

  findings.pass('runs');
  if (ending === 'never-over')
    exam.failShot('winner', words.neverEnds, game, last, words.winnerNamed);
  else if (ending !== 'over') {
    const problem =
      ending === 'crash' ? words.crashed(keyboard.conversation.exit?.status ?? '') : words[ending];
    exam.failShot('runs', problem, game, last, words.gameGoesOn);
  }
  return true;
}

/** The shots that no board showed, though it showed a later one by the same player. */
function unshownIn(game: Game): Shot[] {
  return PLAYERS.flatMap((player) => {
    const shots = game.shotsBy(player);
    const earlier = shots.slice(
      0,
      Math.max(
        shots.findLastIndex(({ look }) => look !== undefined),
        0,
      ),
    );
    return earlier.filter((shot) => game.resultOf(shot) === undefined);
  });
}

/** Gives false if all shots went to one board, and the cause of that is unsure. */
function judgeTurns(exam: Exam, game: Game): boolean {
  const { findings, words } = exam;
  const { successions, keyboard } = game;
  const again = successions
    .filter(([shot, next]) => shot.player === next.player)
    .map(([shot]) => shot);
  const textsBefore = (isWanted: (next: Shot, index: number) => boolean): string[] =>
    successions.filter(([, next], index) => isWanted(next, index)).map(([{ text }]) => text);

  if (game.firesAgainAfter('miss')) {
    const texts = textsBefore(() => true);
    const alternates = tellApart(
      textsBefore((_, at) => at % 2 === 0),
      textsBefore((_, at) => at % 2 === 1),
    );
    const hasOtherBoards = game.shots.some(({ answer }) =>
      game.reading.grids.some((grid) => grid.boardsIn(answer.lines).length > 1),
    );
    const hasComputer = [game.opening, ...texts].some((text) => COMPUTER.test(text));
    if (alternates || hasOtherBoards || hasComputer || keyboard.hasChosen) {
      exam.leaveByHand(words.unread.oneBoard, keyboard.transcript);
      return false;
    }
  } else if (successions.length >= OPENING_SHOTS) {
    const [ones, others] = PLAYERS.map((it) => textsBefore(({ player }) => player === it));
    if (tellApart(ones ?? [], others ?? [])) findings.pass('whose-turn');
    else if (successions.length >= ENOUGH_SHOTS) {
      exam.failShot(
        'whose-turn',
        words.playersAlike,
        game,
        game.shots[0] as Shot,
        words.playerNamed,
      );
    }
  }
  if (again[0] && again.length >= OFTEN)
    exam.failShot('turns', words.sameAgain, game, again[0], words.otherPlayer);
  else if (!again[0] && successions.length >= OPENING_SHOTS) findings.pass('turns');
  return true;
}

function judgeBoard(exam: Exam, game: Game): void {
  const { findings, words } = exam;
  const { shots, shown } = game;
  // Waves may be drawn at random too, but only a ship is never missed.
  const atExposed = shots.filter(({ player, cell }) => game.exposed[player]?.has(cell));
  if (atExposed.length >= 2 * OFTEN && atExposed.every((shot) => game.resultOf(shot) === 'hit')) {
    exam.failShot('board', words.showsShips, game, shots[0] as Shot, words.shipsHidden);
  }

  const unshown = unshownIn(game).sort((a, b) => a.answer.typed - b.answer.typed);
  if (unshown[0] && unshown.length >= OFTEN) {
    const [player, index] = [unshown[0].player, shots.indexOf(unshown[0])];
    const later = shots.slice(index).find((shot, at) => at > 0 && shot.player !== player);
    exam.failShot('board', words.wrongBoard, game, later ?? unshown[0], words.shotShown);
  }

  if (game.shotsThat('hit').length > 0 && unshown.length === 0) findings.pass('board');
  else if (game.shotsThat('hit').length === 0 && tellOfHits(shown.map(({ text }) => text))) {
    exam.failShot('board', words.noHitShown, game, shown.at(-1) as Shot, words.hitShown);
    findings.pass('results');
  }
}

function judgeResults(exam: Exam, game: Game): void {
  const { findings, words } = exam;
  // The last answer ends the game, in words of its own.
  const shots = game.shots.slice(0, -1);
  const textsAfter = (result: string, delay = 0): string[] =>
    shots.flatMap((shot, at) =>
      game.resultOf(shot) === result ? (shots[at + delay]?.text ?? []) : [],
    );
  const distinctness = (delay: number): number => {
    const [hits, misses] = [textsAfter('hit', delay), textsAfter('miss', delay)];
    return Math.max(shareUnlike(hits, misses), shareUnlike(misses, hits));
  };
  const [hits, misses] = [textsAfter('hit'), textsAfter('miss')];
  const [hit] = game.shotsThat('hit');
  if (!hit || hits.length === 0 || misses.length === 0) return;

  const isSure =
    shots.length >= ENOUGH_SHOTS &&
    hits.length >= OFTEN &&
    hits.length < MAX_SHARE_OF_HITS * shots.length;
  if (distinctness(0) > 0.8) {
    if (isSure && areSwapped(hits, misses))
      exam.failShot('results', words.resultsSwapped, game, hit, words.hitTold);
    else findings.pass('results');
  } else if (
    isSure &&
    !tellOfHits([...hits, ...misses]) &&
    [0, 1, 2].every((it) => distinctness(it) < 0.5)
  ) {
    exam.failShot('results', words.resultsAlike, game, hit, words.hitTold);
  }
}

/** Each player repeats a miss and a hit. The board on which the next shot lands shows whose turn it then was. */
async function checkRepeats(exam: Exam, table: Table, game: Game): Promise<void> {
  const { findings, words } = exam;
  const { keyboard } = game;
  const tried = new Set<string>();
  const kindOf = (shot: Shot): string => `${shot.player} ${game.resultOf(shot)}`;
  while (tried.size < 2 * PLAYERS.length && game.shots.length < game.cells.length / 2) {
    if (!(await table.fire(game, sweep)) || keyboard.halt) return;
    const old = game.shown.find((shot) => shot.player === game.player && !tried.has(kindOf(shot)));
    if (!old) continue;

    const repeat = await game.attempt(...game.placeOf(old.cell));
    if (keyboard.halt) {
      const isBroken = ['exit', 'flood', 'hang'].includes(keyboard.halt);
      if (isBroken) exam.failShot('repeated-shot', words.repeatEnds, game, repeat, words.refusal);
      return;
    }
    game.follow(repeat.answer);
    const next = await table.fire(game, sweep);
    for (let more = 1; more <= PLAYERS.length && next?.look === undefined; more++)
      await table.fire(game, sweep);
    if (next?.look === undefined) continue;
    tried.add(kindOf(old));

    const isRefused = game.isUnusual(repeat);
    const hasKeptTurn = next.player === old.player;
    // Where the turn would have stayed anyway, only the words tell.
    const wouldStay = game.firesAgainAfter(game.resultOf(old) ?? 'miss');
    if (hasKeptTurn && (isRefused || !wouldStay || !game.resultTold(repeat)))
      findings.pass('repeated-shot');
    else {
      const problem = isRefused ? words.repeatCostsTurn : words.repeatTaken;
      return exam.failShot('repeated-shot', problem, game, repeat, words.refusal);
    }
  }
}

/** The marker may have miscounted, so the size counts only if the program acts on it. */
async function checkSize(exam: Exam, game: Game, first: Game): Promise<void> {
  const { rows, columns } = game.reading;
  const isBeyond = ({ cell }: Shot): boolean => Math.max(...game.placeOf(cell)) >= SIZE;
  const corner = await game.attempt(SIZE - 1, SIZE - 1);
  const isSmaller =
    Math.min(rows, columns) < SIZE &&
    (game.keyboard.halt || game.isUnusual(corner) || !game.resultTold(corner));
  if (isSmaller || first.shown.some(isBeyond)) {
    exam.failShot(
      'board',
      exam.words.wrongSize(rows, columns),
      first,
      first.shots[0] as Shot,
      exam.words.rightSize,
    );
  } else
    exam.leaveByHand(exam.words.unread.size(rows, columns), first.keyboard.transcript, ['board']);
}

async function checkWinner(exam: Exam, table: Table, first: Game): Promise<void> {
  const games = [first];
  const rivals: readonly Player[] =
    first.firesAgainAfter('miss') || first.shotsThat('hit').length === 0
      ? []
      : [otherOf(winnerOf(first) ?? 1), winnerOf(first) ?? 1];
  while (games.length < MAX_GAMES) {
    const favourite = rivals.find((player) => !games.some((game) => winnerOf(game) === player));
    if (favourite === undefined) break;
    const game = await table.play((it) => table.playOut(it, favouring(favourite, first)), first);
    const ending = endingOf(game);
    if (!judgeCourse(exam, game, ending) || ending !== 'over') return;
    games.push(game);
  }
  judgeEndings(exam, games);
}
