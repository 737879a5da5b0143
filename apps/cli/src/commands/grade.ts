import { LANGUAGES } from '@battleship/messages';
import { type Command, Option } from 'commander';
import type { GradeOptions } from '../grade/grade.ts';
import { choiceOf } from '../options/values.ts';

const USAGE = `[options] SUBMISSION
       battleship grade [options] -- COMMAND...
       battleship grade --class FOLDER|ZIP [options] [-- COMMAND...]
       battleship grade --keep [options]
       battleship grade --play NAME [-- ARGUMENT...]`;

const EXAMPLES = `
Examples:
  battleship grade my-project.zip
  battleship grade --class download.zip --worksheet grades.csv --lang it
  battleship grade --keep --adjust reports/by-hand.csv
  battleship grade -- java -jar affondalaflotta.jar
  battleship grade --class download.zip --unpack -- java -jar '{*.jar}'

A class's folder remembers its options and files, so give each of them once.
Exit status: 0 if all passed, 1 if not, 2 for wrong use or a failure of the machine.
Outside the sandbox, a program can do whatever you can.`;

function collect(value: string, earlier: string[] | false | undefined): string[] {
  return [...(earlier || []), value];
}

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('mark a program, or a whole class, against a brief')
    .usage(USAGE)
    .argument('[words...]', 'a file or folder to build, or the command that starts a program')
    .option('--brief <name>', 'the assignment: italian (default) or slagskip')
    .option('--assignment <file>', `an assignment of your own, or one of ${LANGUAGES.join(', ')}`)
    .option('--lang <code>', `the language of the reports: ${LANGUAGES.join(', ')}`, (code) =>
      choiceOf('--lang', code, LANGUAGES),
    )
    .addOption(
      new Option('--format <name>', 'the form of a report')
        .choices(['text', 'json', 'junit', 'html'])
        .default('text'),
    )
    .option('--rubric <file>', 'JSON with scale, weights, waive, pass, fatal, round or unjudged')
    .option('--sandbox', 'confine your own command too, as every submission is')
    .option('--no-sandbox', 'run submissions unconfined, as you')
    .option('--seed <n>', "repeat the marker's own choices (default: random)")
    .option('--timeout <seconds>', 'the time limit for one answer (default: 10)')
    .optionsGroup('For a class:')
    .option('--class <folder|zip>', 'mark each submission in it')
    .option('--reports <folder>', "the class's folder (default: reports)")
    .option('--keep', "go on with the folder's class, and mark only what is new or changed")
    .option('--only <name>', 'as --keep, and mark this student again; may be repeated', collect)
    .option(
      '--drop <name>',
      'as --keep, and take this one out of the class; may be repeated',
      collect,
    )
    .option('--fresh', "set the folder's record aside, and start anew")
    .option('--play <name>', "try this student's program at your terminal")
    .option('--adjust <file>', 'marks given by hand: a CSV of submission, points and comment')
    .option('--worksheet <file>', "fill in Moodle's grading worksheet, or Canvas's gradebook")
    .option('--column <title>', "the assignment's column in Canvas's gradebook")
    .option(
      '--compare <folder|zip>',
      'more hand-ins to look for copies in; may be repeated',
      collect,
    )
    .option('--jobs <n>', 'how many to mark at once (default: one for each core)')
    .option('--unpack', 'open zip files for a command with {} or {*.jar}')
    .optionsGroup("To make a class's folder forget:")
    .option('--no-rubric', 'its rubric')
    .option('--no-adjust', 'its marks given by hand')
    .option('--no-worksheet', 'its worksheet')
    .option('--no-compare', 'what it was compared with')
    .option('--no-unpack', '--unpack')
    .option('--build', 'its command, so that each program is found and built')
    .passThroughOptions()
    .addHelpText('after', EXAMPLES)
    .action(async (words: string[], _: unknown, command: Command) => {
      const { grade, isSubmission } = await import('../grade/grade.ts');
      const [first = '', ...rest] = words;
      let subject: string | string[] = words;
      // Options pass through to a command, but after a submission they are ours.
      if (
        !program.args.includes('--') &&
        (rest[0] ?? '--').startsWith('--') &&
        isSubmission(first)
      ) {
        const [stray] = Object.values(command.parseOptions(rest)).flat();
        if (stray !== undefined) command.error(`unknown option or argument '${stray}'`);
        subject = first;
      }
      const { lang, assignment } = program.opts();
      await grade(subject, { lang, assignment, ...command.opts<GradeOptions>() });
    });
}
