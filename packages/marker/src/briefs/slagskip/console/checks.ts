import type { Launchers } from '@battleship/programs';
import { excerptOf } from '../../../exam.ts';
import type { Exam } from '../exam.ts';
import { SIZE } from '../levels.ts';
import { CONSOLE, requirementsOf } from '../requirements.ts';
import { type Ending, endingOf, judgeEndings, winnerOf } from './ending.ts';
import { favouring } from './fleets.ts';
import { ENOUGH_SHOTS, type Game, PLAYERS, type Shot } from './game.ts';
import { learn } from './learning.ts';
import { plainText } from './screen.ts';
import { OPENING_SHOTS, sweep, Table } from './table.ts';
import { areSwapped, countHitsTold, shareUnlike, tellApart } from './wording.ts';

/** Games are played until each player has won one. With random fleets that may take a few. */
const MAX_GAMES = 5;
/** What is seen this many times is the program's doing, and not a slip of the marker's. */
const OFTEN = 3;
/** No fleet covers more of the sea. If one seems to, some misses were taken for hits. */
const MAX_SHARE_OF_HITS = 0.4;
/** Results are told if this share of the hits, or of the misses, gets words of its own. */
const MOSTLY = 0.8;
const COMPUTER = /\b(computer|cpu|bot|ai|datamaskin\w*|maskinen)\b/i;

/** Plays the console for both players, and judges the requirements that are about it. */
export async function checkConsole(exam: Exam, launchers: Launchers): Promise<void> {
  const { findings, words } = exam;
  const reading = await learn(exam, launchers);
  if (!reading) return;
  const table = new Table(exam, reading);
  const first = await table.play((game) => table.playOut(game, sweep));
  const ending = endingOf(first);
  if (!(await checkSize(exam, table, first))) return;
  if (!judgeCourse(exam, first, ending) || !judgeTurns(exam, first)) return;
  judgeBoard(exam, first);
  judgeResults(exam, first);
  await table.play((game) => checkRepeats(exam, table, game), first);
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

/** Judges how a game stopped. Gives false if the marker did not follow it well enough to judge. */
function judgeCourse(exam: Exam, game: Game, ending: Ending): boolean {
  const { findings, words } = exam;
  const { shots, shown, keyboard } = game;
  const last = shots.at(-1);
  const refused = unshownIn(game).find((shot) => game.isUnusual(shot));
  // A shot that was typed at some unknown question proves nothing, even if it brought a crash.
  const prompts = [...game.reading.habits.shotPrompts, ...shown.map(({ answer }) => answer.prompt)];
  const isAstray = ending !== 'over' && !prompts.includes(last?.answer.prompt ?? '');
  // Nor does a hang, where the marker cannot tell it from a program that waits in silence.
  const isUnseen = ending === 'hang' && keyboard.conversation.isBlocked === undefined;
  if (!last) {
    exam.leaveByHand(words.unread.tooLittle, keyboard.transcript);
    return false;
  }
  // So many shots on no board mean a board that the marker has overlooked.
  const isHalfBlind =
    shots.filter((shot) => !game.resultOf(shot)).length > OFTEN + shots.length / 4;
  if (
    refused ||
    isHalfBlind ||
    isAstray ||
    isUnseen ||
    ending === 'lost' ||
    ending === 'overtime'
  ) {
    const at = refused ?? game.pending[0] ?? last;
    const shot = game.reading.aim(...game.placeOf(at.cell)).join(' ');
    const reason = ending === 'overtime' ? words.unread.tooSlow : words.unread.lostTrack(shot);
    exam.leaveByHand(reason, keyboard.transcript);
    findings.transcripts.push({
      title: words.answerTo(shot),
      text: excerptOf(plainText(at.answer.stdout + at.answer.stderr)),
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
    const lastShown = shots.findLastIndex(({ look }) => look !== undefined);
    return shots.filter((shot, index) => index < lastShown && game.resultOf(shot) === undefined);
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
    const hasComputer = texts.some((text) => COMPUTER.test(text));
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
  else if (
    game.shotsThat('hit').length === 0 &&
    countHitsTold(shown.map(({ text }) => text)) >= OFTEN
  ) {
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

  const isSure = shots.length >= ENOUGH_SHOTS && hits.length < MAX_SHARE_OF_HITS * shots.length;
  if (distinctness(0) > MOSTLY) {
    if (!isSure || !areSwapped(hits, misses)) findings.pass('results');
    else exam.failShot('results', words.resultsSwapped, game, hit, words.hitTold);
    return;
  }
  // A result may come a turn or two late, and a rare look may be one more kind of miss.
  const isTold = (shot: Shot): boolean => shareUnlike([shot.text], misses) > 0;
  const shownHits = game.shotsThat('hit');
  const toldLooks = new Set(shownHits.filter(isTold).map(({ look }) => look));
  const isSilent = countHitsTold([...hits, ...misses]) === 0;
  const untold = shownHits.filter((it) => !isTold(it) && (isSilent || toldLooks.has(it.look)));
  const isLate = [1, 2].some((delay) => distinctness(delay) > MOSTLY);
  if (isSure && !isLate && untold[0] && untold.length >= OFTEN) {
    exam.failShot('results', words.resultsAlike, game, untold[0], words.hitTold);
  }
}

/**
 * Each player repeats a miss and a hit. The board on which the next shot turns up shows whether the
 * repeat cost the turn.
 */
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

/**
 * The marker may have miscounted, so a wrong size counts only if the program acts on it: by showing
 * a shot beyond 10×10, or by refusing the last cell of 10×10. Gives false if the size is unsure.
 */
async function checkSize(exam: Exam, table: Table, first: Game): Promise<boolean> {
  const { words } = exam;
  const { rows, columns } = first.reading;
  const [shot] = first.shots;
  if ((rows === SIZE && columns === SIZE) || !shot) return true;
  let isSure = first.shown.some(({ cell }) => Math.max(...first.placeOf(cell)) >= SIZE);
  if (Math.min(rows, columns) < SIZE) {
    await table.play(async (game) => {
      const corner = await game.attempt(SIZE - 1, SIZE - 1);
      isSure = game.keyboard.halt !== undefined || game.isUnusual(corner);
    }, first);
  }
  if (isSure) exam.failShot('board', words.wrongSize(rows, columns), first, shot, words.rightSize);
  else exam.leaveByHand(words.unread.size(rows, columns), first.keyboard.transcript);
  return isSure;
}

/** Plays on until each player has won a game, and then judges how the games ended. */
async function checkWinner(exam: Exam, table: Table, first: Game): Promise<void> {
  const games = [first];
  // A player can be helped to win only if there are two of them, and the boards show the hits.
  const canSteer = !first.firesAgainAfter('miss') && first.shotsThat('hit').length > 0;
  const rivals = canSteer ? PLAYERS : [];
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
