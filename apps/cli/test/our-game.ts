import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { makeSave, phaseOf, unwrap } from '@battleship/engine';
import { italianBrief, markProgram } from '@battleship/marker';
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

/** Our dialogue in this process, which spares thirty starts of the bundle for each marking. */
function launcherOf(assignment, level) {
  let seed = 0;
  return async (args, listener, folder) => {
    const { load, ...rules } = parseArgs({ args, options: OPTIONS }).values;
    const interpreter = new ItalianInterpreter({}, undefined, assignment);
    let game = null;
    const say = (reply) => {
      const { lines, request } = reply;
      game = reply.game;
      // Only runs that must keep their files have a folder.
      const fault =
        request?.type === 'save' &&
        (folder
          ? writeAtomically(join(folder.path, request.name), unwrap(makeSave(game)))
          : 'denied');
      if (fault) return say(interpreter.refuse(game, fault));
      const isOver = phaseOf(game) === 'won' || request?.type === 'quit';
      listener.stdout([...lines, isOver ? '' : interpreter.prompt(game)].join('\n'));
      if (isOver) listener.exit({ status: 0 });
    };
    try {
      const options = { ...rules, level, contact: assignment.contact, seed: `${++seed}` };
      say(interpreter.open(load ? loadGame(join(folder.path, load)) : startItalian(options).game));
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      listener.stderr('Refused\n');
      listener.exit({ status: 2 });
    }
    return { write: (line) => say(interpreter.respond(game, line.slice(0, -1))), kill() {} };
  };
}

/** It answers before the marker first looks, so a short time limit is safe on any machine. */
export function markOurGame(played, marked = played, level = 'easy') {
  const brief = italianBrief(marked);
  const examine = (_, ...rest) => brief.examine({ pipes: launcherOf(played, level) }, ...rest);
  const settings = { brief: { ...brief, examine }, seed: 1, seconds: 0.1, sandbox: false };
  return markProgram(['battleship'], settings);
}

export const unmetIn = ({ checks }) => checks.filter(({ status }) => status !== 'passed');
