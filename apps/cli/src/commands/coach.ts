import type { Command } from 'commander';
import { loadGame } from '../io/files.ts';
import { languageOf, languageOption } from '../options/values.ts';

export function addCoach(program: Command): void {
  const commands = [
    [
      'hint',
      'print a heat map and the advised shot for the player to move',
      () => import('../coach/hint.ts'),
    ],
    [
      'review',
      "judge each of a save's shots, and sum up both players",
      () => import('../coach/review.ts'),
    ],
  ] as const;

  for (const [name, description, load] of commands) {
    program
      .command(name)
      .description(description)
      .argument('<save>')
      .option('--json', 'print JSON')
      .addOption(languageOption())
      .action(async (path: string, { json }: { json?: boolean }, command: Command) => {
        const game = loadGame(path);
        const { printAsJson, printAsText } = await load();
        await (json ? printAsJson(game) : printAsText(game, languageOf(command) ?? 'en'));
      });
  }
}
