import { type Command, Option } from 'commander';
import type { GradeOptions } from '../grade/grade.ts';

const EXAMPLES = `
Examples:
  battleship grade -- java -jar affondalaflotta.jar
  battleship grade --class submissions -- java -jar {}/affondalaflotta.jar
  battleship grade --class download.zip --unpack --lang it -- java -jar '{*.jar}'

Exit status: 0 for a pass, 1 for a fail, 2 for wrong use.
This is no sandbox: the program can do whatever you can.`;

export function addGrade(program: Command): void {
  program
    .command('grade')
    .description('check any program against the Italian brief')
    .usage('[options] -- <command...>')
    .argument('<command...>', 'what starts the program; -r, -c, -n or -l are appended')
    .addOption(
      new Option('--format <name>', 'the form of a report')
        .choices(['text', 'json', 'junit'])
        .default('text'),
    )
    .option('--lang <code>', 'the language of the reports: en (default) or it')
    .option('--rubric <file>', 'JSON with any of scale, weights and waive')
    .option('--seed <n>', "repeat the marker's own choices (default: random)")
    .option('--timeout <seconds>', 'the time limit for one answer (default: 10)')
    .option('--class <folder>', 'mark each entry of a folder, with {} or {*.jar} in the command')
    .option('--unpack', 'with --class, open zip files first')
    .option('--reports <folder>', 'with --class, where the reports go (default: reports)')
    .option('--jobs <n>', 'with --class, how many to mark at once (default: one for each core)')
    .passThroughOptions()
    .addHelpText('after', EXAMPLES)
    .action(async (command: string[], options: GradeOptions) => {
      const { grade } = await import('../grade/grade.ts');
      await grade(command, { lang: program.opts().lang, ...options });
    });
}
