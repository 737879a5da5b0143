import { COMPUTER, dialogueFor, type Game, newGame, play, type Rules } from '@battleship/engine';
import { PLAY_WORDS } from '@battleship/messages/play';
import { createGame, newToken, parseLink, parseServer } from '@battleship/online';
import { Failure, orFail } from '../../failure.ts';
import { loadGame } from '../../io/files.ts';
import { levelFrom, type PlayOptions, seedFrom } from '../../options/game.ts';
import { fitted, rulesFrom } from '../../options/rules.ts';
import { choiceOf, integerOf } from '../../options/values.ts';
import { scriptFrom, shipsFrom } from '../../start/italian.ts';
import type { LiveGame } from './live-game.ts';
import { LocalGame } from './local-game.ts';
import { RemoteGame } from './remote-game.ts';
import { unfinishedGames } from './store.ts';
import { readStoredGame } from './stored-game.ts';

/** The game that the command line asks for. `target` is a save or an online game's link. */
export async function openGame(
  target: string | undefined,
  options: PlayOptions,
): Promise<LiveGame> {
  const { load, resume, online } = options;
  refuseTogether({ 'SAVE|URL': target, '-l': load, '--resume': resume, '--online': online });
  if (resume !== undefined) return resumeGame(resume === true ? '1' : resume);
  if (target !== undefined && /https?:\/\/|#online=/i.test(target)) return joinGame(target);
  const save = target ?? load;
  if (save !== undefined) return new LocalGame(loadGame(save));

  const rules = fitted(rulesFrom(options, 'italian'), options);
  const players = choiceOf('--players', options.players ?? '1', ['1', '2']);
  const people = { '--online': online, '--players 2': players === '2' ? players : undefined };
  refuseTogether({ ...people, '--level': options.level });
  refuseTogether({ ...people, '--computer-fleet': options.computerFleet });
  refuseTogether({ ...people, '--computer-shots': options.computerShots });
  if (online !== undefined) return hostGame(online, rules);
  return new LocalGame(players === '2' ? gameForTwo(rules, options) : gameForOne(rules, options));
}

function gameForTwo(rules: Rules, options: PlayOptions): Game {
  return orFail(
    newGame({ rules, dialogue: dialogueFor(rules, undefined), seed: seedFrom(options.seed) }),
  );
}

function gameForOne(rules: Rules, options: PlayOptions): Game {
  const computer = { level: levelFrom(options.level ?? 'hard'), script: scriptFrom(options) };
  const setup = {
    rules,
    computer,
    dialogue: dialogueFor(rules, computer),
    seed: seedFrom(options.seed),
  };
  const ships = shipsFrom(options, rules);
  if (!ships) return orFail(newGame(setup));
  const game = orFail(newGame({ ...setup, placement: 'together' }));
  return orFail(play(game, { type: 'fleet', player: COMPUTER, ships }));
}

function resumeGame(number: string): LiveGame | Promise<LiveGame> {
  const games = unfinishedGames();
  if (games.length === 0)
    throw new Failure((_, language) => PLAY_WORDS[language].nothingToResume, '--resume');
  const { name, path } = games[
    integerOf('--resume', number, 1, games.length) - 1
  ] as (typeof games)[number];
  const stored = readStoredGame(path);
  if ('seat' in stored) return RemoteGame.open(stored.seat, stored.seat.token);
  return new LocalGame(stored.game, { name, text: stored.text });
}

function joinGame(link: string): Promise<LiveGame> {
  const address = parseLink(link) ?? parseLink(`http://${link}`);
  if (!address) throw new Failure((_, language) => PLAY_WORDS[language].notALink, link);
  return RemoteGame.open(address);
}

async function hostGame(typed: string, rules: Rules): Promise<LiveGame> {
  const server = parseServer(typed);
  if (!server)
    throw new Failure((_, language) => PLAY_WORDS[language].notAServer, `--online ${typed}`);
  const token = newToken();
  return RemoteGame.open(orFail(await createGame(server, token, rules), server), token);
}

function refuseTogether(options: Readonly<Record<string, unknown>>): void {
  const [first = '', second] = Object.keys(options).filter((name) => options[name] !== undefined);
  if (second) throw new Failure((_, language) => PLAY_WORDS[language].notWith(first), second);
}
