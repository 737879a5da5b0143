import { type Launcher, NotRunnable } from '@battleship/programs';
import type { Exam } from '../exam.ts';
import {
  CELLS,
  type Cell,
  randomLevel,
  SAMPLE_LEVELS,
  SIZE,
  shuffled,
  transposed,
} from '../levels.ts';
import { INTERFACE, requirementsOf } from '../requirements.ts';
import { type Call, Driver, isThrown, Unanswered } from './driver.ts';

const RANDOM_LEVELS = 3;
/** After so many shots, every cell is looked at again. */
const LOOKS = [2, 50, 100];
const COUNTS: readonly Call[] = [true, false, null].map((argument) => ({
  method: 'countShips',
  argument,
}));

/** How the harness names the later editions of the interface. */
const EDITIONS: Readonly<Record<string, string>> = {
  types: 'Boolean fire, init(hits, types, ships)',
  strings: 'getDimension, getCellString, isGameOver',
};

/** Checks the class behind `IBattleship`. The brief lets a student do without one. */
export async function checkInterface(exam: Exam, harness: Launcher | undefined): Promise<void> {
  const { findings, words } = exam;
  const exempt = (note: string): void => {
    findings.notes.add(note);
    findings.exempt(...requirementsOf(INTERFACE));
  };
  if (!harness) return exempt(words.noInterface);
  await exam.converse(harness, async (conversation) => {
    await conversation.until(() => conversation.stdout.includes('\n'));
    const { stdout, stderr } = await conversation.take();
    const [edition = '', className = ''] = stdout.trim().split(' ');
    if (edition === '') {
      throw new NotRunnable({ code: 'cannot-start', file: 'java', detail: stderr.slice(0, 200) });
    }
    const later = EDITIONS[edition];
    if (edition !== 'first')
      return exempt(later ? words.laterEdition(className, later) : words.noInterface);
    await checkClass(exam, new Driver(exam, conversation, className)).catch((error) => {
      if (!(error instanceof Unanswered)) throw error;
    });
  });
}

async function checkClass(exam: Exam, driver: Driver): Promise<void> {
  const [first, second] = SAMPLE_LEVELS;
  driver.needsLevel = !(await driver.check([{ method: 'new' }]));
  const [made = ''] = await driver.ask(driver.start(first));
  if (isThrown(made) || !(await driver.check(driver.start(first)))) return;

  await checkCoordinates(exam, driver, first);
  const random = Array.from({ length: RANDOM_LEVELS }, () => randomLevel(exam.random));
  for (const level of [...SAMPLE_LEVELS, ...random]) {
    await driver.check([
      ...driver.start(level),
      ...playOf(level, shuffled(CELLS.length, exam.random)),
    ]);
  }

  // These two compare the class with itself, so that a fault found above is not counted again.
  const hit: Call = { method: 'fire', cell: first.indexOf('X') };
  const everything = [...COUNTS, ...CELLS.flatMap(looksAt)];
  const compare = async (plain: Call[], tried: Call[], blames: NonNullable<Call['blames']>) => {
    const answers = (await driver.ask([...plain, ...everything])).slice(plain.length);
    const same = everything.map((call, at) => ({ ...call, expected: answers[at], blames }));
    await driver.check([...tried, ...same.filter(({ expected = '' }) => !isThrown(expected))]);
  };
  const once = [...driver.start(first), hit];
  const again = ['repeated-hit', exam.words.moreDamage] as const;
  await compare(once, [...once, { ...hit, blames: again }], again);
  const anew: Call = { method: 'init', argument: second };
  await compare(driver.start(second), [...once, anew], ['init', exam.words.notCleared]);
}

async function checkCoordinates(exam: Exam, driver: Driver, level: string): Promise<void> {
  const start = driver.start(level);
  const shots = CELLS.map((cell): Call => ({ method: 'fire', cell }));
  const answers = (await driver.ask([...start, ...shots])).slice(start.length);
  if (!CELLS.every((cell) => answers[cell] === `${level[transposed(cell)] === 'X'}`)) {
    return exam.findings.pass('coordinates');
  }
  const cell = CELLS.find((cell) => level[cell] === 'X' && answers[cell] === 'false');
  const blames = ['coordinates', exam.words.xIsRow] as const;
  await driver.check([...start, { method: 'fire', cell, expected: 'true', blames }]);
  driver.isTransposed = true;
}

/** Fires at every cell, and asks after each shot what it should have changed. */
function playOf(level: string, order: readonly Cell[]): Call[] {
  // A hit and a miss come first, so that most faults show after a shot or two.
  const [hit = 0, miss = 0] = ['X', '.'].map((kind) => order.find((cell) => level[cell] === kind));
  const ships = CELLS.filter((cell) => level[cell] === 'X');
  const fired = new Set<Cell>();
  const stateOf = (cells: readonly Cell[]): Call[] => {
    const hits = ships.filter((cell) => fired.has(cell)).length;
    const looks = cells.flatMap(looksAt);
    const expected = [
      ...[hits, ships.length - hits, ships.length],
      ...cells.flatMap((cell) => (fired.has(cell) ? [level[cell], true] : ['~', false])),
    ];
    return [...COUNTS, ...looks].map((call, at) => ({ ...call, expected: `${expected[at]}` }));
  };
  const calls: Call[] = [{ method: 'getSize', expected: `${SIZE}` }, ...stateOf(CELLS)];
  for (const cell of new Set([hit, miss, ...order])) {
    fired.add(cell);
    calls.push({ method: 'fire', cell, expected: `${level[cell] === 'X'}` });
    calls.push(...stateOf(LOOKS.includes(fired.size) ? CELLS : [cell]));
  }
  return calls;
}

function looksAt(cell: Cell): Call[] {
  return [
    { method: 'getCellCharacter', cell },
    { method: 'isCellHit', cell },
  ];
}
