import { phaseOf, setupOf, shotsOf } from '@battleship/engine';
import { makeLink } from '@battleship/online';
import { seatingOf } from '@battleship/session';
import { forget } from '@battleship/session/local';
import { OnlineSession } from '@battleship/session/online';
import { complain, Failure } from '../failure.ts';
import { printLines } from '../io/output.ts';
import { tableOf } from '../io/table.ts';
import { asText } from '../io/text.ts';
import { type PlayOptions, seedFrom } from '../options/game.ts';
import { App } from './app.ts';
import { type TerminalDevice, terminalDevice } from './device.ts';
import { gameFilesIn, UNFINISHED } from './games/game-file.ts';
import { openGame } from './games/open.ts';
import { readStoredGame } from './games/stored-game.ts';
import { hasTerminal, type Listeners, Terminal } from './terminal/terminal.ts';
import { localLanguage, Wording } from './wording.ts';

/** `battleship play`. It is a bundle of its own, so it reports its own failures. */
export async function playFullScreen(
  target: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const wording = new Wording(options.lang ?? localLanguage());
  let device: TerminalDevice | undefined;
  try {
    // A game that is opened ignores the options of a new one.
    const isNew = (target ?? options.load ?? options.resume) === undefined;
    device = terminalDevice(seedFrom(isNew ? options.seed : undefined));
    if (options.forget) {
      forget(device);
      return await printLines([wording.session.memory.forgotten]);
    }
    if (options.list) return await listGames(wording);
    if (!hasTerminal()) throw new Failure(() => wording.play.needsTerminal);
    const game = await openGame(device, target, options);
    const { session } = game;
    if (session instanceof OnlineSession && session.seating.you) await printLines([session.link]);
    const openTerminal = (listeners: Listeners): Terminal => new Terminal(listeners);
    new App(game, { device, wording, openTerminal, onQuit: exitWith });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(error.describe(wording.language));
    device?.worker.terminate();
  }
}

/** At once, since more keys may be waiting. */
function exitWith(lines: readonly string[]): never {
  process.stdout.write(lines.map((line) => `${asText(line)}\n`).join(''));
  process.exit();
}

function listGames(wording: Wording): Promise<void> {
  const rows = gameFilesIn(UNFINISHED).map(({ path, playedAt }, index) => [
    `${index + 1}`,
    playedAt.toLocaleString(wording.language, { dateStyle: 'medium', timeStyle: 'short' }),
    asText(describeStored(path, wording)),
  ]);
  return printLines(rows.length > 0 ? tableOf(rows, 'rll') : [wording.play.nothingToResume]);
}

function describeStored(path: string, wording: Wording): string {
  try {
    const stored = readStoredGame(path);
    if ('seat' in stored) return makeLink(stored.seat);
    const { game } = stored.kept;
    const { placing, shotsFired } = wording.play;
    const progress = phaseOf(game) === 'placement' ? placing : shotsFired(shotsOf(game).length);
    return `${wording.summary(setupOf(game).rules, seatingOf(setupOf(game)))} · ${progress}`;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return error.describe(wording.language);
  }
}
