import type { Entrant, HeatResult, Match } from './match.ts';
import { type Scorecard, type Standing, standingsOf } from './standings.ts';
import { Thread, type ThreadEntry } from './thread.ts';
import { mergeTiming, noTiming } from './timing.ts';

export interface ArenaOptions {
  readonly entry: ThreadEntry;
  readonly threads: number;
  /** The seconds that a module may take over one move. */
  readonly timeout: number;
  readonly onProgress?: (done: number, total: number) => void;
}

const GAMES_PER_HEAT = 10;

/** Lets each entrant fire at the same fleets. One that faults is out; the others play on. */
export async function runArena(
  match: Match,
  entrants: readonly Entrant[],
  options: ArenaOptions,
): Promise<Standing[]> {
  const cards: Scorecard[] = [];
  // One entrant at a time, on fresh threads: nothing that one leaves behind can harm the next.
  for (const entrant of entrants) {
    const before = cards.length * match.games;
    const onProgress = (done: number): void =>
      options.onProgress?.(before + done, entrants.length * match.games);
    cards.push(await runEntrant(match, entrant, { ...options, onProgress }));
  }
  return standingsOf(cards);
}

async function runEntrant(
  match: Match,
  entrant: Entrant,
  { entry, threads, timeout, onProgress }: ArenaOptions,
): Promise<Scorecard> {
  const card: Scorecard = { entrant, shots: new Array(match.games).fill(0), timing: noTiming() };
  let [next, done] = [0, 0];

  const work = async (): Promise<void> => {
    const thread = new Thread(entry, match);
    while (next < match.games && !card.fault) {
      const heat = { entrant, first: next, end: Math.min(next + GAMES_PER_HEAT, match.games) };
      next = heat.end;
      record(card, heat.first, await thread.play(heat, timeout));
      done += heat.end - heat.first;
      onProgress?.(done, match.games);
    }
    await thread.stop();
  };
  const length = Math.min(threads, Math.ceil(match.games / GAMES_PER_HEAT));
  await Promise.all(Array.from({ length }, work));
  return card;
}

function record(card: Scorecard, first: number, result: HeatResult): void {
  if (!result.fault) {
    card.shots.splice(first, result.shots.length, ...result.shots);
    mergeTiming(card.timing, result.timing);
  } else if (result.fault.game < (card.fault?.game ?? Infinity)) {
    // Heats start in order and all finish, so the earliest fault is the same for any thread count.
    card.fault = result.fault;
  }
}
