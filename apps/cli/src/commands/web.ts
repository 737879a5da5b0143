import type { Command } from 'commander';
import { integerOf, languageOption } from '../options/values.ts';

export function addWeb(program: Command): void {
  program
    .command('web')
    .description('serve the browser game on this machine, and print its address')
    .argument('[save]', 'a save for the page to open')
    .option('--port <n>', 'the port, or 0 for any (default: 2004 or, if taken, any)')
    .addOption(languageOption())
    .action(async (save: string | undefined, options: { port?: string }) => {
      const port =
        options.port === undefined ? undefined : integerOf('--port', options.port, 0, 65535);
      const { serveApp } = await import('../web/serve.ts');
      await serveApp(save, port);
    });
}
