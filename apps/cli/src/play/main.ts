import { forget } from '@battleship/session/local';
import { OnlineSession, refreshSeats } from '@battleship/session/online';
import { complain, Failure } from '../failure.ts';
import { printLines } from '../io/output.ts';
import { asText } from '../io/text.ts';
import { type PlayOptions, seedFrom } from '../options/game.ts';
import { App } from './app.ts';
import { type TerminalDevice, terminalDevice } from './device.ts';
import { destinationFrom } from './games/from-options.ts';
import { type ListRow, listRows, tableForPrograms, tableWithLinks } from './games/game-list.ts';
import type { Destination } from './games/open-game.ts';
import { localLanguage, TerminalLocale } from './locale.ts';
import { hasTerminal, type Listeners, Terminal } from './terminal/terminal.ts';

/** `battleship play`. It reports its own failures, since its language is the system's by default. */
export async function playFullScreen(
  target: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const locale = new TerminalLocale(options.lang ?? localLanguage());
  let device: TerminalDevice | undefined;
  try {
    // A game that is opened ignores the options of a new one.
    const isNew = (target ?? options.load ?? options.resume) === undefined;
    device = terminalDevice(seedFrom(isNew ? options.seed : undefined));
    if (options.forget) {
      forget(device);
      return await printLines([locale.session.memory.forgotten]);
    }
    if (options.list) return await listGames(device, locale);
    if (!hasTerminal()) throw new Failure(() => locale.play.needsTerminal);
    const start = await destinationFrom(device, target, options);
    await printLines(linkOf(start));
    takeScreen(start, device, locale);
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(error.describe(locale.language));
    device?.worker.terminate();
  }
}

/** The list stays open where a person is looking at games that can change. */
async function listGames(device: TerminalDevice, locale: TerminalLocale): Promise<void> {
  const rows = (): ListRow[] => listRows(device, locale);
  const isLive = (): boolean => hasTerminal() && rows().some(({ seat }) => seat);
  if (!isLive()) await refreshSeats(device);
  if (isLive()) takeScreen('list', device, locale);
  else await printLines((hasTerminal() ? tableWithLinks : tableForPrograms)(rows(), locale));
}

function linkOf(start: Destination): string[] {
  if (start === 'list') return [];
  if ('visit' in start) return [start.visit.link];
  return start.session instanceof OnlineSession ? [start.session.link] : [];
}

function takeScreen(start: Destination, device: TerminalDevice, locale: TerminalLocale): void {
  const openTerminal = (listeners: Listeners): Terminal => new Terminal(listeners);
  new App(start, { device, locale, openTerminal, onQuit: exitWith });
}

/** At once, since more keys may be waiting. */
function exitWith(lines: readonly string[]): never {
  process.stdout.write(lines.map((line) => `${asText(line)}\n`).join(''));
  process.exit();
}
