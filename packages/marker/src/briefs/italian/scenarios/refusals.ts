import type { Requirement } from '@battleship/assignment/requirements';
import type { Exam } from '../exam.ts';
import type { Battle } from '../judge/battle.ts';
import type { Placing } from '../judge/placing.ts';
import { type Ship, shipAt } from '../model/ships.ts';
import { type BadLine, badShipsOf, badShotsOf } from './bad-lines.ts';
import { FIVE_SHIPS, SEVEN_SHIPS } from './setups.ts';

const FIRST_SHIP = shipAt(4, 4, 'c', 'H');

/** One of these is placed after each group of bad lines. */
const SPARE_SHIPS = [
  shipAt(2, 10, 'i', 'H'),
  shipAt(2, 7, 'j', 'V'),
  shipAt(2, 10, 'f', 'H'),
  shipAt(3, 8, 'b', 'H'),
];

/** These touch the first ship, and not each other. */
const TOUCHING: Readonly<Record<'side-contact' | 'corner-contact', readonly Ship[]>> = {
  'side-contact': [
    shipAt(3, 4, 'g', 'H'),
    shipAt(3, 1, 'e', 'V'),
    shipAt(2, 5, 'd', 'H'),
    shipAt(2, 4, 'a', 'H'),
  ],
  'corner-contact': [
    shipAt(3, 1, 'b', 'V'),
    shipAt(3, 5, 'g', 'V'),
    shipAt(2, 3, 'g', 'H'),
    shipAt(2, 5, 'a', 'H'),
  ],
};

/** Types the lines that are left of the first group, until one derails the run. */
type RefuseGroup = (phase: Placing | Battle) => Promise<Requirement | undefined>;

/**
 * Takes the lines through as many runs as they need: one that derails a run must not hide the next.
 * A requirement passes if one of its lines was tried, and all that were tried were refused.
 */
async function tryAll(
  exam: Exam,
  groups: readonly (readonly BadLine[])[],
  attempt: (refuseGroup: RefuseGroup) => Promise<unknown>,
): Promise<void> {
  const { findings, refusedLines } = exam;
  const queues = groups.map((group) => [...group]);
  const allRefused = new Map<Requirement, boolean>();
  const refuseGroup: RefuseGroup = async (phase) => {
    const queue = queues.find(({ length }) => length > 0) ?? [];
    const topic = groups[queues.indexOf(queue)]?.[0]?.requirement;
    for (let next = queue.shift(); next; next = queue.shift()) {
      const { requirement, line, after, quoted } = next;
      if (!after.every((simpler) => refusedLines.has(simpler))) continue;
      const soFar = allRefused.get(requirement) ?? true;
      allRefused.set(requirement, false);
      if (!(await phase.refuse(requirement, line, quoted))) continue;
      refusedLines.add(line);
      allRefused.set(requirement, soFar);
    }
    return topic;
  };
  const left = (): number => queues.flat().length;
  for (let before = Infinity; left() > 0 && left() < before; ) {
    before = left();
    await attempt(refuseGroup);
  }
  for (const [requirement, holds] of allRefused) if (holds) findings.pass(requirement);
}

export function refusedShips(exam: Exam): Promise<void> {
  return tryAll(exam, badShipsOf(exam.dialogue), (refuseGroup) =>
    exam.place(SEVEN_SHIPS, async (placing) => {
      await placing.place(FIRST_SHIP);
      for (const ship of SPARE_SHIPS) {
        const topic = await refuseGroup(placing);
        if (!topic) return;
        // A refusal must leave no trace, even where no board follows it.
        await placing.run.about(topic, () => placing.place(ship));
      }
    }),
  );
}

/** Places ships that touch in the ways that the assignment allows. */
export async function touchingShips(exam: Exam): Promise<void> {
  const allowed = {
    any: ['side-contact', 'corner-contact'],
    corners: ['corner-contact'],
    none: [],
  } as const;
  for (const topic of allowed[exam.dialogue.contact]) {
    await exam.place(SEVEN_SHIPS, async (placing) => {
      await placing.place(FIRST_SHIP);
      await placing.run.about(topic, async () => {
        for (const ship of TOUCHING[topic]) await placing.place(ship);
        if (topic === 'corner-contact') return;
        // Ships that touch must still be told apart when they sink.
        await exam.playOut(await exam.beginBattle(placing), 'sea');
      });
      exam.findings.pass(topic);
    });
  }
}

export function badShotInput(exam: Exam): Promise<void> {
  return tryAll(exam, [badShotsOf(exam.dialogue)], (refuseGroup) =>
    exam.play(FIVE_SHIPS, async (battle) => {
      await refuseGroup(battle);
      await battle.run.about('bad-shot-input', async () => {
        await exam.fire(battle, 'ship');
        await saveBadly(exam, battle);
      });
    }),
  );
}

async function saveBadly(exam: Exam, { run }: Battle): Promise<void> {
  if (exam.findings.statusOf('save') !== 'passed') return;
  const { save } = exam.dialogue.words;
  // A program may refuse this or make the folders, so long as it goes on.
  await run.type(`${save} nessuna/cartella/partita`);
  run.expectPrompt('playPrompt');
  // It may refuse this too, choose a name or ask for one.
  await run.type(save);
  if (['exit', 'flood'].includes(run.answer.stop.kind)) run.expectPrompt('playPrompt');
}

/** If `last` is a bad line of this requirement, types it with as little as possible before it. */
export async function refuseAlone(exam: Exam, topic: Requirement, last = ''): Promise<void> {
  const { dialogue } = exam;
  const find = (lines: readonly BadLine[]): BadLine | undefined =>
    lines.find(
      ({ requirement, line, quoted }) =>
        [requirement, quoted].includes(topic) && line.toLowerCase() === last.toLowerCase(),
    );
  const ship = find(badShipsOf(dialogue).flat());
  if (ship) {
    await exam.place(FIVE_SHIPS, async (placing) => {
      await placing.place(FIRST_SHIP);
      await placing.refuse(ship.requirement, ship.line, ship.quoted);
    });
  }
  const shot = find(badShotsOf(dialogue));
  if (shot || (topic === 'bad-shot-input' && last.split(' ')[0] === dialogue.words.save)) {
    await exam.place({ ...FIVE_SHIPS, fleet: [4] }, async (placing) => {
      await placing.place(FIRST_SHIP);
      const battle = placing.toBattle();
      if (shot) await battle.refuse(shot.requirement, shot.line, shot.quoted);
      else await battle.run.about(topic, () => saveBadly(exam, battle));
    });
  }
}
