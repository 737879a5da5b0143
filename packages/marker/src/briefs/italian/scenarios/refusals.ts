import type { Exam } from '../exam.ts';
import type { Battle } from '../judge/battle.ts';
import type { Placing } from '../judge/placing.ts';
import { shipAt } from '../model/ships.ts';
import type { Requirement } from '../requirements.ts';
import { BAD_SHIPS, BAD_SHOTS, type BadLine, ILLEGAL, QUOTED_FOR, TOUCHING } from './bad-lines.ts';
import { FIVE_SHIPS } from './setups.ts';

const FIRST_SHIP = shipAt(4, 4, 'c', 'H');

/** Types the lines that are left at one of the two prompts, until one derails the run. */
type RefuseRest = (phase: Placing | Battle) => Promise<void>;

/**
 * Takes `lines` through as many runs as it needs: a line that derails a run must not hide the next.
 * A requirement passes if one of its lines was tried, and all that were tried were refused.
 */
async function tryAll(
  exam: Exam,
  lines: readonly BadLine[],
  attempt: (refuseRest: RefuseRest) => Promise<unknown>,
): Promise<void> {
  const { findings, refusedLines } = exam;
  const queue = [...lines];
  const allRefused = new Map<Requirement, boolean>();
  const refuseRest: RefuseRest = async (phase) => {
    for (let next = queue.shift(); next; next = queue.shift()) {
      const { requirement, line, after } = next;
      if (!after.every((simpler) => refusedLines.has(simpler))) continue;
      const soFar = allRefused.get(requirement) ?? true;
      allRefused.set(requirement, false);
      if (!(await phase.refuse(requirement, line, QUOTED_FOR[line]))) continue;
      refusedLines.add(line);
      allRefused.set(requirement, soFar);
    }
  };
  for (let before = Infinity; queue.length > 0 && queue.length < before; ) {
    before = queue.length;
    await attempt(refuseRest);
  }
  for (const [requirement, holds] of allRefused) if (holds) findings.pass(requirement);
}

function refuseShips(exam: Exam, topic: Requirement, lines: readonly BadLine[]): Promise<void> {
  return tryAll(exam, lines, (refuseRest) =>
    exam.place(FIVE_SHIPS, async (placing) => {
      await placing.place(FIRST_SHIP);
      await refuseRest(placing);
      // A refusal must leave no trace, even where no board follows it.
      await placing.run.about(topic, () => placing.place(shipAt(3, 8, 'b', 'H')));
    }),
  );
}

export function sideContact(exam: Exam): Promise<void> {
  return refuseShips(exam, 'side-contact', TOUCHING);
}

export function illegalPlacement(exam: Exam): Promise<void> {
  return refuseShips(exam, 'illegal-placement', ILLEGAL);
}

export function badPlacementInput(exam: Exam): Promise<void> {
  return refuseShips(exam, 'bad-placement-input', BAD_SHIPS);
}

export async function cornerContact(exam: Exam): Promise<void> {
  await exam.place(FIVE_SHIPS, async (placing) => {
    await placing.place(FIRST_SHIP);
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
  return tryAll(exam, BAD_SHOTS, (refuseRest) =>
    exam.play(FIVE_SHIPS, async (battle) => {
      await refuseRest(battle);
      await battle.run.about('bad-shot-input', async () => {
        await exam.fire(battle, 'ship');
        await saveBadly(exam, battle);
      });
    }),
  );
}

async function saveBadly(exam: Exam, { run }: Battle): Promise<void> {
  if (exam.findings.statusOf('save') !== 'passed') return;
  // A program may refuse this or make the folders, so long as it goes on.
  await run.type('salva nessuna/cartella/partita');
  run.expectPrompt('gioca');
  // It may refuse this too, choose a name or ask for one.
  await run.type('salva');
  if (['exit', 'flood'].includes(run.answer.stop.kind)) run.expectPrompt('gioca');
}

/** If `last` is a bad line of this requirement, types it with as little as possible before it. */
export async function refuseAlone(exam: Exam, topic: Requirement, last = ''): Promise<void> {
  const find = (lines: readonly BadLine[]): BadLine | undefined =>
    lines.find(
      ({ requirement, line }) =>
        [requirement, QUOTED_FOR[line]].includes(topic) &&
        line.toLowerCase() === last.toLowerCase(),
    );
  const ship = find([...TOUCHING, ...ILLEGAL, ...BAD_SHIPS]);
  if (ship) {
    await exam.place(FIVE_SHIPS, async (placing) => {
      await placing.place(FIRST_SHIP);
      await placing.refuse(ship.requirement, ship.line, QUOTED_FOR[ship.line]);
    });
  }
  const shot = find(BAD_SHOTS);
  if (shot || (topic === 'bad-shot-input' && last.startsWith('salva'))) {
    await exam.place({ ...FIVE_SHIPS, fleet: [4] }, async (placing) => {
      await placing.place(FIRST_SHIP);
      const battle = placing.toBattle();
      if (shot) await battle.refuse(shot.requirement, shot.line, QUOTED_FOR[shot.line]);
      else await battle.run.about(topic, () => saveBadly(exam, battle));
    });
  }
}
