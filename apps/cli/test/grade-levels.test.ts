import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { LEVELS, makeSave, phaseOf, unwrap } from '@battleship/engine';
import { BRIEFS, markProgram } from '@battleship/marker';
import { expect, test } from 'vitest';
import { ItalianInterpreter } from '../src/dialogue/italian.ts';
import { Failure } from '../src/failure.ts';
import { loadGame, writeAtomically } from '../src/io/files.ts';
import { startItalian } from '../src/start/italian.ts';

const OPTIONS = Object.fromEntries(
  ['rows', 'columns', 'fleet', 'load'].map((name, at) => [
    name,
    { type: 'string', short: 'rcnl'[at] },
  ]),
);

/** Our dialogue in this process, which spares thirty starts of the bundle for each level. */
const gameAt = (level) => async (args, listener, folder) => {
  const { load, ...rules } = parseArgs({ args, options: OPTIONS }).values;
  const interpreter = new ItalianInterpreter({});
  let game;
  const say = (reply) => {
    const { lines, request } = reply;
    game = reply.game;
    const fault =
      request?.type === 'save' &&
      writeAtomically(join(folder.path, request.name), unwrap(makeSave(game)));
    if (fault) return say(interpreter.refuse(game, fault));
    const isOver = phaseOf(game) === 'won' || request?.type === 'quit';
    listener.stdout([...lines, isOver ? '' : interpreter.prompt(game)].join('\n'));
    if (isOver) listener.exit({ status: 0 });
  };
  try {
    const first = load ? loadGame(join(folder.path, load)) : startItalian({ ...rules, level }).game;
    say(interpreter.open(first));
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    listener.stderr('Refused\n');
    listener.exit({ status: 2 });
  }
  return { write: (line) => say(interpreter.respond(game, line.slice(0, -1))), kill() {} };
};

// The bundle itself is marked at hard, in grade.test.ts.
test.each(LEVELS.filter((level) => level !== 'hard'))('our game passes at %s', async (level) => {
  const { italian } = BRIEFS;
  const examine = (_, ...rest) => italian.examine({ pipes: gameAt(level) }, ...rest);
  const { checks } = await markProgram(['battleship'], { brief: { ...italian, examine } });
  expect(checks.filter(({ status }) => status !== 'passed')).toEqual([]);
});
