// Plays random terms against a model that knows only the hand-ins, the rubric and the adjustments.
import { rmSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { helloDesk, marksIn, moodle, zipOf } from './download.ts';

const STUDENTS = [1, 2, 3, 4];
const SHARES = { hello: 1, bye: 0.25, broken: null };

const student = fc.constantFrom(...STUDENTS);
/** A file is given, forgotten, or left to the folder's memory. */
const fileOption = fc.constantFrom('left out', 'left out', 'given', 'forgotten');
const step = fc.record({
  handIns: fc.array(fc.tuple(student, fc.constantFrom(...Object.keys(SHARES))), { maxLength: 3 }),
  download: fc.oneof(fc.constantFrom('everyone', 'the late', 'none'), fc.nat(5)),
  mode: fc.oneof(fc.constantFrom('keep', 'keep', 'plain'), student),
  scale: fc.option(fc.constantFrom(20, 40), { freq: 2 }),
  penalty: fc.option(fc.constantFrom(0, 1, 2), { freq: 2 }),
  rubric: fileOption,
  adjust: fileOption,
  /** After how many of its messages the run is cut short. */
  interruption: fc.option(fc.nat(7), { freq: 2 }),
});

class Model {
  /** By student, the hand-in that counts. */
  current = new Map();
  seen = new Set();
  scale = 20;
  penalty = 0;
  uses = { rubric: false, adjust: false };

  wouldLose(download) {
    return [...this.current].some(([id, text]) => download.get(id) !== text);
  }

  /** Gives those whose hand-in is another now. */
  take(download, appellant) {
    const taken = [...download].filter(
      ([id, text]) => this.current.get(id) !== text && (!this.seen.has(text) || id === appellant),
    );
    for (const [id, text] of taken) {
      this.current.set(id, text);
      this.seen.add(text);
    }
    return taken.map(([id]) => id);
  }

  marks() {
    const markOf = ([id, text]) => {
      const share = SHARES[text.split(' ')[0]];
      const penalty = this.uses.adjust && id === 1 ? this.penalty : 0;
      return share === null ? '' : `${share * (this.uses.rubric ? this.scale : 100) - penalty}`;
    };
    return Object.fromEntries([...this.current].map((it) => [`Student ${it[0]}`, markOf(it)]));
  }
}

async function playTerm({ path, write, mark, examined }, steps) {
  rmSync(path('reports'), { recursive: true, force: true });
  const model = new Model();
  const inMoodle = new Map([[1, 'bye 1']]);
  const downloads = [];
  let toldMarks = {};

  for (const [week, it] of steps.entries()) {
    const late = new Map(it.handIns.map(([id, word]) => [id, `${word} ${id} ${week}`]));
    for (const [id, text] of late) inMoodle.set(id, text);
    const kind = week === 0 ? 'everyone' : it.download;
    if (kind === 'everyone') downloads.push(new Map(inMoodle));
    if (kind === 'the late' && late.size > 0) downloads.push(late);
    const download =
      kind === 'none'
        ? new Map()
        : downloads.at(typeof kind === 'number' ? kind % downloads.length : -1);
    const files = [...download].map(([id, text]) => [moodle(`Student ${id}_${id}`), text]);
    model.scale = it.scale ?? model.scale;
    model.penalty = it.penalty ?? model.penalty;
    write({
      'download.zip': zipOf(Object.fromEntries(files)),
      'rubric.json': `{ "scale": ${model.scale} }`,
      'adjust.csv': `submission,points\n1,-${model.penalty || '0%'}`,
    });

    const name = kind === 'none' ? undefined : 'download.zip';
    const appellant = model.current.has(it.mode) ? it.mode : undefined;
    const keep = it.mode !== 'plain' || !name;
    const optionOf = (option, file) => ({ given: file, forgotten: false })[it[option]];
    const options = {
      keep,
      only: appellant ? [`${appellant}`] : [],
      rubric: optionOf('rubric', 'rubric.json'),
      adjust: optionOf('adjust', 'adjust.csv'),
      ...(week > 0 && { template: undefined, unpack: undefined, seconds: undefined }),
    };
    if (!keep && model.wouldLose(download)) {
      await expect(mark(name, options)).rejects.toThrow('would drop or replace');
      continue;
    }

    examined.length = 0;
    if (it.interruption !== null) {
      // The first message only names the assignment.
      let count = -1;
      const tell = () => {
        if (count++ === it.interruption) throw new Error('Interrupted');
      };
      const isCut = await mark(name, { ...options, tell }).then(
        () => false,
        (error) => expect(error.message).toBe('Interrupted') ?? true,
      );
      if (!isCut) toldMarks = undefined;
      options.keep = true;
    }
    const { rows, told } = await mark(name, options);

    const taken = model.take(download, appellant);
    for (const option of ['rubric', 'adjust']) {
      if (it[option] !== 'left out') model.uses[option] = it[option] === 'given';
    }
    const marks = model.marks();
    expect(marksIn(rows)).toEqual(marks);
    const due = keep ? [...taken, ...(appellant ? [appellant] : [])] : [...model.current.keys()];
    expect(new Set(examined)).toEqual(new Set(due.map((id) => model.current.get(id))));
    const before = toldMarks ?? marks;
    const changes = Object.keys(before)
      .filter((name) => before[name] !== marks[name])
      .map((name) => `${name}: ${before[name] || 'no mark'} → ${marks[name] || 'no mark'}`);
    const toldChanges = [...told.matchAll(/^ {2}(.*) \(\d\)(: .* → [^(]*) \(/gm)];
    expect(toldChanges.map(([, name, change]) => name + change.replace(/\/\d+/g, ''))).toEqual(
      changes.sort(),
    );
    toldMarks = marks;
  }
}

test('no mark changes unless its hand-in, the rubric or an adjustment did, and each change is told', async () => {
  const desk = helloDesk();
  await fc.assert(
    fc.asyncProperty(fc.array(step, { minLength: 3, maxLength: 9 }), (steps) =>
      playTerm(desk, steps),
    ),
    { seed: 1, numRuns: Number(process.env.TERMS ?? 10) },
  );
});
