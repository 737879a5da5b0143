import type { Block } from '../model/blocks.ts';
import type { Board, Result } from '../model/board.ts';
import { type Cell, nameOf } from '../model/ships.ts';
import type { Run } from './run.ts';
import { narrowLayouts } from './spying.ts';

function disagreeOnHit(a: Result, b: Result): boolean {
  return (a === 'miss') !== (b === 'miss');
}

/** Records the user's shot, judges the result given for it, and returns the line that gave it. */
export function judgeUserShot(run: Run, enemy: Board, cell: Cell): Block | undefined {
  const [said] = run.all('result');
  const line = said ?? (run.blocks[0]?.kind === 'message' ? run.blocks[0] : undefined);
  if (enemy.known === 'hits' && said && said.result !== 'miss') enemy.add([cell]);
  enemy.fire(cell);
  narrowLayouts(run, enemy, cell);
  const truth = enemy.resultAt(cell);
  if (enemy.known === 'nothing') return line;

  const isContradicted = said ? disagreeOnHit(said.result, truth) : enemy.known === 'hits';
  const isTrusted = said && enemy.known !== 'ships' && !isContradicted;
  const expected = run.dialogue.words[isTrusted ? said.result : truth];
  // With no sight of the fleet, a result in the right words proves nothing.
  if (enemy.known !== 'hits' || line?.text !== expected) {
    run.check('results', line?.text === expected, run.words.resultWrong, expected, line?.text);
  }
  if (isContradicted) enemy.known = 'nothing';
  return line;
}

/** Records and judges every shot of the computer in the last answer. */
export function judgeComputerShots(run: Run, own: Board): void {
  for (const { cell, result, text } of run.all('computer')) {
    const { rows, columns } = own.setup;
    const name = nameOf(cell);
    run.computerShots.push(cell);
    if (cell.row < 0 || cell.row >= rows || cell.column >= columns) {
      run.fail('computer-line', run.words.shotOffBoard, run.words.cellOnBoard, text);
      own.known = 'nothing';
      continue;
    }
    const isNew = !own.isTried(cell);
    run.check('no-repeats', isNew, run.words.shotRepeated, run.words.newCell, text);
    const truth = own.fire(cell);
    if (!isNew || own.known === 'nothing') continue;
    const expected = run.dialogue.computerLine(name, run.dialogue.words[truth]);
    run.check('computer-line', text === expected, run.words.lineWrong, expected, text);
    if (disagreeOnHit(result, truth)) own.known = 'nothing';
  }
}

/** The same, where a shot is due after the user's `result`. Returns the lines that tell of shots. */
export function judgeComputersTurn(run: Run, own: Board, result: Block | undefined): Block[] {
  judgeComputerShots(run, own);
  const shots = run.all('computer');
  const garbled = run.all('message').find((block) => block !== result);
  // With no board after it, a stray line is more likely to be a closing line than a shot.
  if (shots.length > 0 || !garbled || run.all('board').length === 0) return shots;
  run.fail(
    'computer-line',
    run.words.lineUnreadable,
    run.dialogue.computerLine('…', '…'),
    garbled.text,
  );
  own.known = 'nothing';
  return [garbled];
}
