import { constants } from 'node:os';

/** Lets `exit` listeners run on Ctrl-C and the like, to end children or restore the terminal. */
export function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const) {
    process.once(signal, () => process.exit(128 + constants.signals[signal]));
  }
}
