import type { Exam } from '../exam.ts';
import { CELLS, type Cell, columnOf, rowOf, SIZE, transposed } from '../levels.ts';
import { PAUSE, type Run } from '../run.ts';
import { drawBoard, firedOn, lastBoardIn, readBoards } from './boards.ts';

/** The line that fires at a cell. */
export type Aim = (cell: Cell) => string;

/** Sea on the brief's samples, and no two alike whichever way they are read. */
const TRIAL_SHOTS = [76, 97, 59, 94, 39, 89];
const MAX_TRANSCRIPT = 6000;

/** The brief's example has the column first and counts from 0, but demands neither. */
const READINGS = [0, 1].flatMap((first) =>
  [false, true].map((isRowFirst) => ({ first, turn: isRowFirst ? transposed : (it: Cell) => it })),
);

/**
 * Types a few shots, to learn whether the program shows the brief's boards and how it reads a shot.
 * If it cannot be played, that is a transcript for a person, or a failure if it shows the ships.
 */
export async function learnAim(exam: Exam, run: Run): Promise<Aim | 'unknown' | 'failed'> {
  const read = async (): Promise<string> => {
    await run.until(lastBoardIn, PAUSE.long);
    if (lastBoardIn(run.output)) await run.settle(PAUSE.short);
    return run.take() + run.stderr;
  };
  let transcript = await read();
  const [opening, ...more] = readBoards(transcript).boards.map(({ cells }) => cells);
  if (opening && more.length === 0 && /^(?=.*~)(?=.*X)[~X]+$/.test(opening)) {
    const expected = drawBoard(CELLS.map(() => '~'));
    exam.fail('board', exam.words.showsShips, { expected, actual: transcript });
    return 'failed';
  }

  const aimOf =
    ({ first, turn }: (typeof READINGS)[number]): Aim =>
    (cell) =>
      `${columnOf(turn(cell)) + first} ${rowOf(turn(cell)) + first}`;
  let reading: (typeof READINGS)[number] | undefined;
  for (const cell of TRIAL_SHOTS) {
    if (run.exit || run.isFlooded || reading) break;
    const line = `${columnOf(cell)} ${rowOf(cell)}`;
    run.type(line);
    const answer = await read();
    transcript += `${line}\n${answer}`;
    // Each silence costs the whole time limit.
    if (answer === '' && run.typed.length > 1) break;
    reading = readingOf(transcript);
  }
  if (reading && opening && more.length === 0 && firedOn(opening).length === 0)
    return aimOf(reading);
  exam.findings.notes.add(exam.words.ownLayout);
  exam.findings.transcripts.push({
    title: exam.words.transcript,
    text: transcript.slice(0, MAX_TRANSCRIPT),
  });
  return 'unknown';
}

/** The one by which each player's first shot has been marked, once a miss has been seen as `.`. */
function readingOf(transcript: string): (typeof READINGS)[number] | undefined {
  const boards = readBoards(transcript).boards.map(({ cells }) => cells);
  const marked = boards.flatMap(firedOn);
  if (!boards.some((cells) => cells.includes('.'))) return undefined;
  return READINGS.find(({ first, turn }) =>
    TRIAL_SHOTS.slice(0, 2).every((cell) => marked.includes(turn(cell - first * (SIZE + 1)))),
  );
}
