import type { Exam } from '../exam.ts';
import type { Quoted } from '../judge/refusal.ts';
import { shipAt } from '../model/ships.ts';
import type { Requirement } from '../requirements.ts';
import { FIVE_SHIPS } from './setups.ts';

// Every line here is tried on the 10×10 board of FIVE_SHIPS, with one ship placed from 4,c to 4,f.

const TOUCHING = ['3:4,g,V', '3:3,d,H', '3:5,b,H', '3:3,b,V', '3:5,e,V', '3:1,f,V', '2:4,a,H'];

const OVERLAPPING = ['3:3,d,V', '3:4,c,H'];
const STICKING_OUT = ['3:1,i,H', '3:9,a,V'];
const NOT_ON_THE_LIST = ['5:8,a,H', '4:8,a,H'];

// 2^32 + 8 and 2^64 + 8 wrap round to row 8 in a careless parser.
const BAD_ROWS = ['0', '11', '-1', '4294967304', '18446744073709551624', '8x'];
const BAD_CELLS = ['8', '8,', ',a', '8,k', '8,8', '8,ab', '8,?'];
const WORDS = ['', 'ciao', 'due parole', 'perché?'];

const QUOTED_FOR: Readonly<Record<string, Quoted>> = {
  '3:4,g,V': 'position-message',
  '3:e,2,V': 'coordinates-message',
  'a,2': 'number-message',
};

function badCells(): string[] {
  return [...BAD_CELLS, ...BAD_ROWS.map((row) => `${row},a`)];
}

/**
 * Takes `lines` through as many runs as it needs: a line that derails a run must not hide the
 * next. `attempt` takes each from the queue as it types it.
 */
async function tryAll(
  exam: Exam,
  requirement: Requirement,
  lines: readonly string[],
  attempt: (queue: string[]) => Promise<boolean>,
): Promise<void> {
  const queue = [...lines];
  for (let before = Infinity; queue.length > 0 && queue.length < before; ) {
    before = queue.length;
    if (await attempt(queue)) exam.findings.pass(requirement);
  }
}

function* drain(queue: string[]): Generator<string> {
  while (queue.length > 0) yield queue.shift() as string;
}

function refuseShips(exam: Exam, requirement: Requirement, lines: string[]): Promise<void> {
  return tryAll(exam, requirement, lines, (queue) =>
    exam.place(FIVE_SHIPS, async (placing) => {
      await placing.place(shipAt(4, 4, 'c', 'H'));
      for (const line of drain(queue)) await placing.refuse(requirement, line, QUOTED_FOR[line]);
      // A refusal must leave no trace, even where no board follows it.
      await placing.run.about(requirement, () => placing.place(shipAt(3, 8, 'b', 'H')));
    }),
  );
}

export function sideContact(exam: Exam): Promise<void> {
  return refuseShips(exam, 'side-contact', TOUCHING);
}

export function illegalPlacement(exam: Exam): Promise<void> {
  return refuseShips(exam, 'illegal-placement', [
    ...OVERLAPPING,
    ...STICKING_OUT,
    ...NOT_ON_THE_LIST,
  ]);
}

export function badPlacementInput(exam: Exam): Promise<void> {
  return refuseShips(exam, 'bad-placement-input', [
    '3:e,2,V',
    ...WORDS,
    ...['3', '3:', '3:8,a', '3:8,a,', ':8,a,H', '8,a,H', ':,,'],
    ...['3:8,a,H,H', '3:3:8,a,H', '3:8,a,Z'],
    ...['tre', '0', '-3', '4294967299'].map((size) => `${size}:8,a,H`),
    ...badCells().map((cell) => `3:${cell},H`),
  ]);
}

export async function cornerContact(exam: Exam): Promise<void> {
  await exam.place(FIVE_SHIPS, async (placing) => {
    await placing.place(shipAt(4, 4, 'c', 'H'));
    await placing.run.about('corner-contact', async () => {
      await placing.place(shipAt(3, 1, 'b', 'V'));
      await placing.place(shipAt(3, 5, 'g', 'V'));
      await placing.place(shipAt(2, 3, 'g', 'H'));
      await placing.place(shipAt(2, 5, 'a', 'H'));
    });
    exam.findings.pass('corner-contact');
  });
}

export function badShotInput(exam: Exam): Promise<void> {
  const requirement = 'bad-shot-input';
  const lines = ['a,2', ...WORDS, ',', '8,a,H', '3:8,a,H', ...badCells()];
  return tryAll(exam, requirement, lines, (queue) =>
    exam.play(FIVE_SHIPS, async (battle) => {
      const { run } = battle;
      for (const line of drain(queue)) await battle.refuse(requirement, line, QUOTED_FOR[line]);
      await run.about(requirement, async () => {
        // A program may refuse this or make the folders, so long as it goes on.
        await run.type('salva nessuna/cartella/partita');
        run.expectPrompt('gioca');
        await exam.fire(battle, 'ship');
        // It may refuse this too, choose a name or ask for one.
        await run.type('salva');
        if (['exit', 'flood'].includes(run.answer.stop.kind)) run.expectPrompt('gioca');
      });
    }),
  );
}
