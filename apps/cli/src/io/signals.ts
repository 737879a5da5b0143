import { constants } from 'node:os';

/**
 * Lets `exit` listeners run on Ctrl-C and the like, to end children or restore the terminal.
 * Any `farewell` is waited for first.
 */
export function exitOnSignals(farewell?: () => Promise<unknown>): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, async () => {
      if (farewell) await farewell();
      process.exit(128 + constants.signals[signal]);
    });
  }
}
