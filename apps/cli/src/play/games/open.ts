import { COMPUTER, type Game, newGame, play, type Rules, type Setup } from '@battleship/engine';
import { PLAY_WORDS } from '@battleship/messages/play';
import { createGame, newToken, parseLink, parseServer } from '@battleship/online';
import { computerFor } from '@battleship/session/local';
import { Failure, orFail } from '../../failure.ts';
import { loadGame } from '../../io/files.ts';
import { levelFrom, type PlayOptions, seedFrom } from '../../options/game.ts';
import { fitted, rulesFrom } from '../../options/rules.ts';
import { choiceOf, integerOf } from '../../options/values.ts';
import { scriptFrom, shipsFrom } from '../../start/italian.ts';
import type { TerminalDevice } from '../device.ts';
import { gameFilesIn, UNFINISHED } from './game-file.ts';
import { type OpenGame, openLocal, openOnline, openStored } from './open-game.ts';

/** The game that the command line asks for. `target` is a save or an online game's link. */
export async function openGame(
  device: TerminalDevice,
  target: string | undefined,
  options: PlayOptions,
): Promise<OpenGame> {
  const { load, resume, online } = options;
  refuseTogether({ 'SAVE|URL': target, '-l': load, '--resume': resume, '--online': online });
  if (resume !== undefined) return resumeGame(device, resume === true ? '1' : resume);
  if (target !== undefined && /https?:\/\/|#online=/i.test(target)) return joinGame(device, target);
  const save = target ?? load;
  if (save !== undefined) return openLocal(device, { game: loadGame(save) });

  const rules = fitted(rulesFrom(options, 'italian'), options);
  const players = choiceOf('--players', options.players ?? '1', ['1', '2']);
  const people = { '--online': online, '--players 2': players === '2' ? players : undefined };
  refuseTogether({ ...people, '--level': options.level });
  refuseTogether({ ...people, '--computer-fleet': options.computerFleet });
  refuseTogether({ ...people, '--computer-shots': options.computerShots });
  if (online !== undefined) return hostGame(device, online, rules);
  const setup = { rules, seed: seedFrom(options.seed) };
  const game = players === '2' ? orFail(newGame(setup)) : await gameForOne(device, setup, options);
  return openLocal(device, { game });
}

async function gameForOne(
  device: TerminalDevice,
  { rules, seed }: Setup,
  options: PlayOptions,
): Promise<Game> {
  const level = levelFrom(options.level ?? 'hard');
  const [script, ships] = [scriptFrom(options), shipsFrom(options, rules)];
  // Where the worker cannot run, the game itself says so.
  const computer = await computerFor(device, level).catch(() => ({ level }));
  const setup = { rules, computer: { ...computer, script }, seed };
  if (!ships) return orFail(newGame(setup));
  const game = orFail(newGame({ ...setup, placement: 'together' }));
  return orFail(play(game, { type: 'fleet', player: COMPUTER, ships }));
}

function resumeGame(device: TerminalDevice, number: string): Promise<OpenGame> {
  const games = gameFilesIn(UNFINISHED);
  if (games.length === 0)
    throw new Failure((_, language) => PLAY_WORDS[language].nothingToResume, '--resume');
  const index = integerOf('--resume', number, 1, games.length) - 1;
  return openStored(device, games[index] as (typeof games)[number]);
}

function joinGame(device: TerminalDevice, link: string): Promise<OpenGame> {
  const address = parseLink(link) ?? parseLink(`http://${link}`);
  if (!address) throw new Failure((_, language) => PLAY_WORDS[language].notALink, link);
  return openOnline(device, address);
}

async function hostGame(device: TerminalDevice, typed: string, rules: Rules): Promise<OpenGame> {
  const server = parseServer(typed);
  if (!server)
    throw new Failure((_, language) => PLAY_WORDS[language].notAServer, `--online ${typed}`);
  const token = newToken();
  return openOnline(device, orFail(await createGame(server, token, rules), server), token);
}

function refuseTogether(options: Readonly<Record<string, unknown>>): void {
  const [first = '', second] = Object.keys(options).filter((name) => options[name] !== undefined);
  if (second) throw new Failure((_, language) => PLAY_WORDS[language].notWith(first), second);
}
