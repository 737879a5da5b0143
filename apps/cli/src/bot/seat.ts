import { basename } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import {
  costOf,
  type Entrant,
  EntrantPlayer,
  forWholeGames,
  type Hosting,
  startEntrant,
  tryOut,
} from '@battleship/arena';
import { opponentOf, Random, type View } from '@battleship/engine';
import { MAX_NAME, type OnlineGame, parseName } from '@battleship/online';
import { entrantsFrom, hostingFrom } from '../arena/entrants.ts';
import { describeFault, printFault } from '../arena/faults.ts';
import { Failure } from '../failure.ts';
import { printLines, printTip } from '../io/output.ts';
import { exitOnSignals } from '../io/signals.ts';
import { abridged, asText } from '../io/text.ts';
import type { EntrantOptions } from '../options/entrants.ts';
import { seedFrom } from '../options/game.ts';
import { integerOf } from '../options/values.ts';
import { playOnline, resign } from './game.ts';
import { type Venue, venueAt } from './venue.ts';

interface SeatOptions extends EntrantOptions {
  readonly name?: string;
  readonly games?: string;
  readonly seed?: string;
}

/** How long a bot that is leaving waits for the server to hear of it. */
const FAREWELL_MS = 2000;

export async function seatBot(
  link: string,
  typed: string | undefined,
  options: SeatOptions,
): Promise<void> {
  const [given, another] = entrantsFrom(typed === undefined ? [] : [typed], options, ['expert']);
  if (!given || another) throw new Failure(() => 'a bot is one entrant', '--exec');
  const name = parseName(
    options.name ?? abridged('module' in given ? basename(given.name) : given.name, MAX_NAME),
  );
  if (!name)
    throw new Failure(() => `a name has 1 to ${MAX_NAME} characters, on one line`, '--name');
  const games =
    options.games === undefined ? undefined : integerOf('--games', options.games, 1, 1_000_000);
  const seed = seedFrom(options.seed);
  const hosting = hostingFrom(options);

  const venue = await venueAt(link, name);
  let isLeaving = false;
  // Without a resignation, its opponent would wait for ever.
  const leave = (): Promise<unknown> => {
    isLeaving = true;
    const patience = setTimeout(FAREWELL_MS, undefined, { ref: false });
    return Promise.race([resign(venue.game()).then(venue.leave), patience]);
  };
  exitOnSignals(leave);
  // The bot may see its resignation take effect before it exits, and must not begin another game.
  const next: Venue['next'] = async () => (isLeaving ? undefined : venue.next());
  try {
    const entrant = await forWholeGames(given, hosting);
    // An invitation is good for one seat, which a program that cannot start must not spend.
    const fault = await tryOut(entrant, venue.rules, hosting);
    if (fault) return printFault(describeFault(entrant, fault, 'before it took a seat'));
    const refusal = await venue.join();
    if (refusal)
      throw new Failure(refusal, refusal.code === 'name-taken' ? `--name ${name}` : undefined);
    printTip(`${name} has joined. Ctrl-C makes it leave.`);
    await playSeries(entrant, hosting, next, games ?? venue.games, seed);
    await leave();
  } finally {
    venue.close();
  }
}

/** One process or thread plays all the games, so that it can learn. */
async function playSeries(
  entrant: Entrant,
  hosting: Hosting,
  next: Venue['next'],
  games: number,
  seed: number,
): Promise<void> {
  const respondent = startEntrant(entrant, hosting);
  let isOut = false;
  try {
    for (let [index, played] = [0, 0]; played < games && !isOut; index++) {
      const game = await next();
      if (!game) return;
      const faults = await playOnline(
        game,
        new EntrantPlayer(respondent, new Random(seed, 'bot', index)),
      );
      for (const fault of faults) printFault(describeFault(entrant, fault, `in game ${index}`));
      isOut = faults.some((fault) => costOf(fault) === 'match');
      // A room withdraws a game whose other player never comes, and pairs the bot again.
      if (!game.state.room || game.state.ending !== 'withdrawn') played++;
      await printLines([outcomeOf(game)]);
    }
  } finally {
    await respondent.stop(isOut);
  }
}

function outcomeOf({ state }: OnlineGame): string {
  const { player, winner, enemy } = state.view as View;
  const { length } = enemy.shots;
  const opponent = asText(state.names[opponentOf(player)] ?? 'its opponent');
  if (state.ending === 'withdrawn') return `The game against ${opponent} was called off`;
  const how = state.ending === 'sunk' ? '' : ` (${state.ending})`;
  return `${winner === player ? 'Won' : 'Lost'} against ${opponent} after ${length} shot${length === 1 ? '' : 's'}${how}`;
}
