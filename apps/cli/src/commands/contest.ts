import { LEVELS } from '@battleship/engine';
import type { Command } from 'commander';
import type { HoldOptions } from '../contest/hold.ts';
import { addEntrantOptions } from '../options/entrants.ts';
import { addRuleOptions } from '../options/rules.ts';
import { optionsOf } from '../options/values.ts';

const EXAMPLES = `
Examples:
  battleship contest hard expert mine.mjs --exec "python3 mine.py"
  battleship contest --class download.zip hard --reports results
  battleship contest --class download.zip -- java -jar '{*.jar}'

Exit status: 0, or 1 if an entrant was at fault, or 2 for wrong use.`;

export function addContest(program: Command): void {
  const contest = program
    .command('contest')
    .description('let programs play whole games, everyone against everyone')
    .usage('[options] [ENTRANT...] [--class FOLDER|ZIP [-- COMMAND...]]')
    .argument('[entrants...]', `levels or JavaScript modules (default: ${LEVELS.join(' ')})`);
  addRuleOptions(addEntrantOptions(contest))
    .option('--games <n>', 'games in each match', '20')
    .option('--seed <n>', 'fixes the result, within one release (default: random)')
    .option('--jobs <n>', 'how many matches to play at once (default: the cores, plus one)')
    .option('--class <folder|zip>', 'enter each submission in it, found and built as by `grade`')
    .option('--assignment <file>', 'the dialogue that they speak (default: as last marked, or it)')
    .option('--sandbox', 'confine submissions (the default)')
    .option('--no-sandbox', 'run submissions unconfined')
    .option('--json', 'print JSON')
    .option('--reports <folder>', 'write contest.html, contest.csv and contest.json there')
    .option(
      '--url <address>',
      "the browser game that the page's replays open in",
      'http://127.0.0.1:2004/',
    )
    .addHelpText('after', EXAMPLES)
    .action(async (words: string[]) => {
      const { holdContest } = await import('../contest/hold.ts');
      // Commander drops the `--` from a command's own arguments.
      const dashes = contest.opts().class === undefined ? -1 : program.args.indexOf('--');
      const template = dashes < 0 ? undefined : program.args.slice(dashes + 1);
      const names = words.slice(0, words.length - (template?.length ?? 0));
      await holdContest(names, { ...optionsOf<HoldOptions>(contest), template });
    });
}
