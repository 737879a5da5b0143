import { phaseOf, setupOf, shotsOf } from '@battleship/engine';
import { makeLink } from '@battleship/online';
import { complain, Failure } from '../failure.ts';
import { printLines } from '../io/output.ts';
import { tableOf } from '../io/table.ts';
import { asText } from '../io/text.ts';
import type { PlayOptions } from '../options/game.ts';
import { App } from './app.ts';
import type { LiveGame } from './games/live-game.ts';
import { seatingOf } from './games/local-game.ts';
import { openGame } from './games/open.ts';
import { unfinishedGames } from './games/store.ts';
import { readStoredGame } from './games/stored-game.ts';
import { hasTerminal, Terminal } from './terminal/terminal.ts';
import { localLanguage, Wording } from './wording.ts';

/** `battleship play`. It is a bundle of its own, so it reports its own failures. */
export async function playFullScreen(
  target: string | undefined,
  options: PlayOptions,
): Promise<void> {
  const wording = new Wording(options.lang ?? localLanguage());
  try {
    if (options.list) return await listGames(wording);
    if (!hasTerminal()) throw new Failure(() => wording.play.needsTerminal);
    const game = await openGame(target, options);
    if (game.seating.type === 'online') await printLines([game.seating.link]);
    new App(game, wording, {
      openTerminal: (listeners) => new Terminal(listeners),
      onQuit: (last) => exitWith(farewell(last, wording)),
    });
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    complain(error.describe(wording.language));
  }
}

/** At once, since more keys may be waiting. */
function exitWith(lines: readonly string[]): never {
  process.stdout.write(lines.map((line) => `${asText(line)}\n`).join(''));
  process.exit();
}

function farewell(game: LiveGame, wording: Wording): string[] {
  const { notKept, keptIn, resumeWith } = wording.play;
  const { path, fault } = game.slot;
  const isOver = game.view.phase === 'won';
  const outcome = isOver ? [wording.outcome(game)] : [];
  if (fault) return [...outcome, notKept(wording.terminal.fileFaults[fault])];
  if (!path) return outcome;
  if (!isOver) return [resumeWith('battleship play --resume')];
  return game.save ? [...outcome, keptIn(path)] : outcome;
}

function listGames(wording: Wording): Promise<void> {
  const rows = unfinishedGames().map(({ path, playedAt }, index) => [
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
    const { game } = stored;
    const { placing, shotsFired } = wording.play;
    const progress = phaseOf(game) === 'placement' ? placing : shotsFired(shotsOf(game).length);
    return `${wording.summary(setupOf(game).rules, seatingOf(game))} · ${progress}`;
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return error.describe(wording.language);
  }
}
