import { LANGUAGES } from '@battleship/messages';
import { type Command, Option } from 'commander';
import type { GradeOptions } from '../grade/grade.ts';
import { choiceOf } from '../options/values.ts';

const USAGE = `[options] SUBMISSION
       battleship grade [options] -- COMMAND...
       battleship grade --class FOLDER|ZIP [options] [-- COMMAND...]`;

const EXAMPLES = `
Examples:
  battleship grade my-project.zip
  battleship grade --class download.zip --worksheet grades.csv --lang it
  battleship grade -- java -jar affondalaflotta.jar
  battleship grade --class download.zip --unpack -- java -jar '{*.jar}'

Exit status: 0 for a pass, 1 for a fail, 2 for wrong use.
Outside the sandbox, a program can do whatever you can.`;

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('mark a program, or a whole class, against a brief')
    .usage(USAGE)
    .argument('[words...]', 'a file or folder to build, or the command that starts a program')
    .option('--brief <name>', 'the assignment: italian (default) or slagskip')
    .option('--lang <code>', 'the language of the reports: en (default), it or nb', (code) =>
      choiceOf('--lang', code, LANGUAGES),
    )
    .addOption(
      new Option('--format <name>', 'the form of a report')
        .choices(['text', 'json', 'junit', 'html'])
        .default('text'),
    )
    .option('--rubric <file>', 'JSON with any of scale, weights, waive, pass, fatal and round')
    .option('--sandbox', 'confine programs with bubblewrap (default: unless there is a command)')
    .option('--no-sandbox', 'do not confine them')
    .option('--seed <n>', "repeat the marker's own choices (default: random)")
    .option('--timeout <seconds>', 'the time limit for one answer (default: 10)')
    .optionsGroup('For a class:')
    .option('--class <folder|zip>', 'mark each submission in it')
    .option('--worksheet <file>', "fill in Moodle's grading worksheet, and zip the feedback")
    .option('--adjust <file>', 'marks given by hand: a CSV of submission, points and comment')
    .option('--keep', 'keep the results in the reports, and mark only what is new or changed')
    .option(
      '--only <name>',
      'as --keep, and mark this student again; may be repeated',
      (name, names: string[] = []) => [...names, name],
    )
    .option('--reports <folder>', 'where the reports go (default: reports)')
    .option('--jobs <n>', 'how many to mark at once (default: one for each core)')
    .option('--unpack', 'open zip files for a command with {} or {*.jar}')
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
      await grade(subject, { lang: program.opts().lang, ...command.opts<GradeOptions>() });
    });
}
