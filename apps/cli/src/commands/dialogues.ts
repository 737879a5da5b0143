import { parseMemory } from '@battleship/ai';
import type { Assignment } from '@battleship/assignment';
import { DIALOGUES, type Dialogue, LEVELS, setupOf } from '@battleship/engine';
import { DIALOGUE_WORDS, LANGUAGES } from '@battleship/messages';
import { type Command, Option } from 'commander';
import { ItalianInterpreter } from '../dialogue/italian.ts';
import { SlagskipInterpreter } from '../dialogue/slagskip.ts';
import { Failure } from '../failure.ts';
import { loadGame } from '../io/files.ts';
import { printError } from '../io/output.ts';
import { loadAssignment } from '../options/assignment.ts';
import type { DisplayOptions, GameOptions } from '../options/game.ts';
import { addRuleOptions } from '../options/rules.ts';
import { languageOption, lenientOption, optionsOf } from '../options/values.ts';
import { BattleshipProgram } from '../program.ts';
import { startItalian } from '../start/italian.ts';
import { startSlagskip } from '../start/slagskip.ts';

type DialogueOptions = GameOptions &
  DisplayOptions & { readonly load?: string; readonly assignment?: string };

const OWN_OPTIONS = {
  italian: [
    ['--computer-fleet <ships>', 'the computer\'s ships, such as "4:1,a,v 3:1,e,v"'],
    ['--computer-shots <cells>', 'its first shots, such as "2,a 2,c"'],
  ],
  slagskip: [
    ['--board1 <board>', "Player One's fleet: a board string, a file, or sample 1, 2 or 3"],
    ['--board2 <board>', "Player Two's fleet (a board not given is random)"],
  ],
} as const;

const LEVEL_HELP = {
  italian: `the computer: ${LEVELS.join(', ')} (default: hard)`,
  slagskip: `make Player Two the computer: ${LEVELS.join(', ')}`,
} as const;

export function addDialogues(program: Command): void {
  addDialogue(program.description('Play Battleship against the computer, in Italian.'), 'italian');
  addDialogue(program.command('slagskip').description('play Slagskip, for two people'), 'slagskip');
}

function addDialogue(command: Command, dialogue: Dialogue): void {
  addRuleOptions(command).addOption(lenientOption('--level <name>', LEVEL_HELP[dialogue]));
  // Both commands know both dialogues' options, so that `-l` can ignore them all.
  for (const owner of DIALOGUES) {
    for (const [flags, description] of OWN_OPTIONS[owner]) {
      command.addOption(lenientOption(flags, description).hideHelp(owner !== dialogue));
    }
  }
  command
    .addOption(lenientOption('--seed <n>', 'repeat a game, within one release'))
    .option('-l, --load <file>', 'resume a save, ignoring the options above')
    .addOption(
      new Option(
        '--assignment <file>',
        `a teacher's words, symbols and contact rule: a JSON file, or one of ${LANGUAGES.join(', ')}`,
      ).hideHelp(dialogue !== 'italian'),
    )
    .option('--echo', 'print each input line, as a terminal would')
    .addOption(languageOption())
    .option('--color', 'colour the boards')
    .option('--labels', "number the axes of Slagskip's boards")
    .action(async () => {
      const options = optionsOf<DialogueOptions>(command);
      const { load, assignment: name } = options;
      if (load === undefined) refuseOtherDialogue(command);
      const assignment = name === undefined ? undefined : await loadAssignment(name);
      await (load === undefined
        ? begin(dialogue, options, assignment)
        : resume(load, options, assignment));
    });
}

function refuseOtherDialogue(command: Command): void {
  const given = command.optsWithGlobals();
  const stray = command.options.find((option) => option.hidden && option.attributeName() in given);
  if (stray) throw new Failure((words) => words.otherDialogue, stray.long);
}

function begin(
  dialogue: Dialogue,
  options: DialogueOptions,
  assignment?: Assignment,
): Promise<void> {
  if (dialogue === 'slagskip') {
    return new BattleshipProgram(new SlagskipInterpreter(options, true), options).run(
      startSlagskip(options),
    );
  }
  const { game, computerShips } = startItalian({ contact: assignment?.contact, ...options });
  const interpreter = new ItalianInterpreter(options, computerShips, assignment);
  return new BattleshipProgram(interpreter, options).run(game);
}

function resume(path: string, options: DisplayOptions, assignment?: Assignment): Promise<void> {
  const game = loadGame(path);
  const memory = setupOf(game).computer?.memory;
  const interpreter =
    setupOf(game).dialogue === 'italian'
      ? new ItalianInterpreter(options, undefined, assignment)
      : new SlagskipInterpreter(options, false);
  if (memory !== undefined && !parseMemory(memory))
    printError(DIALOGUE_WORDS[interpreter.language].session.memory.damaged);
  return new BattleshipProgram(interpreter, options).run(game);
}
