import { COMPUTER, type Game, newGame, play, type Rules, type Setup } from '@battleship/engine';
import { WORDS } from '@battleship/messages';
import {
  MAX_NAME,
  MAX_TITLE,
  parseLink,
  parseRoomLink,
  parseServer,
  parseTitle,
  TURN_SECONDS,
} from '@battleship/online';
import { TOKEN } from '@battleship/online/protocol';
import { rememberName, rethrowBug } from '@battleship/session';
import { computerFor } from '@battleship/session/local';
import { invite, openRoom } from '@battleship/session/online';
import { Failure, orFail } from '../../failure.ts';
import { loadGame } from '../../io/files.ts';
import { levelFrom, type PlayOptions, seedFrom } from '../../options/game.ts';
import { fitted, rulesFrom } from '../../options/rules.ts';
import { choiceOf, integerOf } from '../../options/values.ts';
import { scriptFrom, shipsFrom } from '../../start/italian.ts';
import type { TerminalDevice } from '../device.ts';
import { gameFilesIn, UNFINISHED } from './game-file.ts';
import {
  type Destination,
  type OpenGame,
  openLocal,
  openOnline,
  openStored,
  visitRoom,
} from './open-game.ts';

const UNIT_SECONDS: Readonly<Record<string, number>> = { m: 60, h: 3600, d: 86_400 };

/** What the command line asks for. `target` is a save, or the link of an online game or a room. */
export async function destinationFrom(
  device: TerminalDevice,
  target: string | undefined,
  options: PlayOptions,
): Promise<Destination> {
  const { load, resume, online, name, watch } = options;
  const isLink = target !== undefined && /https?:\/\/|#(online|room)=/i.test(target);
  refuseTogether({ 'SAVE|URL': target, '-l': load, '--resume': resume, '--online': online });
  refuseWithout('--online', online !== undefined, {
    '--clock': options.clock,
    '--room': options.room,
  });
  refuseWithout('URL', isLink, { '--watch': watch });
  if (name !== undefined && !rememberName(device, name))
    throw new Failure((_, language) => WORDS[language].online.badName(MAX_NAME), '--name');
  if (resume !== undefined) return resumeGame(device, resume === true ? '1' : resume);
  if (isLink) return followLink(device, target, watch);
  const save = target ?? load;
  if (save !== undefined) return openLocal(device, { game: loadGame(save) }, 'save');

  const rules = fitted(rulesFrom(options, 'italian'), options);
  const players = choiceOf('--players', options.players ?? '1', ['1', '2']);
  const people = { '--online': online, '--players 2': players === '2' ? players : undefined };
  refuseTogether({ ...people, '--level': options.level });
  refuseTogether({ ...people, '--computer-fleet': options.computerFleet });
  refuseTogether({ ...people, '--computer-shots': options.computerShots });
  if (online !== undefined) return host(device, online, rules, options);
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
  const computer = (await computerFor(device, level).catch(rethrowBug)) ?? { level };
  const setup = { rules, computer: { ...computer, script }, seed };
  if (!ships) return orFail(newGame(setup));
  const game = orFail(newGame({ ...setup, placement: 'together' }));
  return orFail(play(game, { type: 'fleet', player: COMPUTER, ships }));
}

function resumeGame(device: TerminalDevice, number: string): Promise<OpenGame> {
  const games = gameFilesIn(UNFINISHED);
  if (games.length === 0)
    throw new Failure((_, language) => WORDS[language].play.nothingToResume, '--resume');
  const index = integerOf('--resume', number, 1, games.length) - 1;
  return openStored(device, games[index] as (typeof games)[number]);
}

function followLink(
  device: TerminalDevice,
  typed: string,
  onlyWatches = false,
): Promise<Destination> {
  // A link that is copied from a narrow window comes in two lines.
  const link = (typed.includes('://') ? typed : `http://${typed}`).replace(/[\r\n]/g, '');
  const [game, room] = [parseLink(link), parseRoomLink(link)];
  const handover = (room ?? game)?.handover;
  if (handover && !TOKEN.test(handover))
    throw new Failure((_, language) => WORDS[language].play.linkCutShort, typed);
  if (room) return visitRoom(device, room, { onlyWatches });
  if (game) return openOnline(device, game, { onlyWatches, handover });
  throw new Failure((_, language) => WORDS[language].play.notALink, typed);
}

async function host(
  device: TerminalDevice,
  typed: string,
  rules: Rules,
  { clock, room }: PlayOptions,
): Promise<Destination> {
  const server = parseServer(typed);
  if (!server)
    throw new Failure((_, language) => WORDS[language].play.notAServer, `--online ${typed}`);
  const turnSeconds = clock === undefined ? undefined : secondsFrom(clock);
  if (room === undefined)
    return openOnline(device, orFail(await invite(device, server, rules, { turnSeconds }), server));
  const title = room === true ? undefined : parseTitle(room);
  if (room !== true && !title)
    throw new Failure((_, language) => WORDS[language].play.badTitle(MAX_TITLE), '--room');
  return visitRoom(
    device,
    orFail(await openRoom(device, server, rules, { title, turnSeconds }), server),
  );
}

function secondsFrom(typed: string): number {
  const [, count, unit = ''] = /^(\d+) ?([smhd]?)$/.exec(typed.trim().toLowerCase()) ?? [];
  const seconds = Number(count) * (UNIT_SECONDS[unit] ?? 1);
  if (seconds >= TURN_SECONDS.min && seconds <= TURN_SECONDS.max) return seconds;
  throw new Failure((_, language) => WORDS[language].play.badClock, `--clock ${typed}`);
}

function refuseWithout(
  needed: string,
  isGiven: boolean,
  options: Readonly<Record<string, unknown>>,
): void {
  const stray = Object.keys(options).find((name) => options[name] !== undefined);
  if (stray && !isGiven)
    throw new Failure((_, language) => WORDS[language].play.onlyWith(needed), stray);
}

function refuseTogether(options: Readonly<Record<string, unknown>>): void {
  const [first = '', second] = Object.keys(options).filter((name) => options[name] !== undefined);
  if (second) throw new Failure((_, language) => WORDS[language].play.notWith(first), second);
}
