import { LANGUAGES } from '@battleship/messages';
import type { Command } from 'commander';
import { optionsOf } from '../options/values.ts';

export function addHandout(program: Command): void {
  const command = program
    .command('handout')
    .description("write what students get: the assignment's page, and a check for their work")
    .argument('[assignment]', `a JSON file, or one of ${LANGUAGES.join(', ')} (default: it)`)
    .requiredOption('--out <folder>', 'where handout.html and check.mjs go');
  command.action(async (name: string | undefined) => {
    const { out, assignment } = optionsOf<{ out: string; assignment?: string }>(command);
    const { writeKit } = await import('../handout/kit.ts');
    await writeKit(name ?? assignment ?? 'it', out);
  });
}
