import {
  dialogueFor,
  type Game,
  type Level,
  type Move,
  PLAYERS,
  publicChart,
  type Rules,
  replay,
  type Setup,
  setupOf,
  unwrap,
  winnerOf,
} from '@battleship/engine';
import { batch } from '@preact/signals';
import { goTo } from '../route.ts';
import { newSeed } from '../seed.ts';
import type { Play } from '../storage/entry.ts';
import { newId } from '../storage/games.ts';
import { worker } from '../worker/client.ts';
import { storeAsCurrent } from './local-game.ts';

let isStarting = false;

export function setupFor(rules: Rules, level: Level | null, seed: number): Setup {
  const computer = level ? { level } : undefined;
  return { rules, computer, dialogue: dialogueFor(rules, computer), seed };
}

/** A new game, with the ships still to place. */
export function startPlacing(rules: Rules, level: Level | null): Promise<void> {
  return start(async () => placed(rules, level, []));
}

/** A new game, with the people's ships placed at random. */
export function startAtOnce(rules: Rules, level: Level | null): Promise<void> {
  return start(async () => {
    const draft: Move[] = [];
    for (const player of level ? ([1] as const) : PLAYERS) {
      const ships = unwrap(await worker.scatter(rules, [], newSeed()));
      draft.push({ type: 'arrange', player, ships }, { type: 'ready', player });
    }
    return placed(rules, level, draft);
  });
}

export function rematch(game: Game): Promise<void> {
  const { rules, computer } = setupOf(game);
  return start(async () => {
    // Where both boards were brought as strings, the rules' own fleet may never have fitted.
    const fits = (await worker.pack(rules)).ok;
    return placed(fits ? rules : publicChart(game, 1).rules, computer?.level ?? null, []);
  });
}

/** A second try is played with the same fleets, and shows them at its end. */
export function canTryAgain(game: Game): boolean {
  return setupOf(game).computer !== undefined || winnerOf(game) !== undefined;
}

/** A new game that goes on from an earlier moment of another. */
export function tryAgain(moment: Game): Promise<void> {
  return start(async () => ({ game: moment, draft: [], practice: true }));
}

function placed(rules: Rules, level: Level | null, draft: readonly Move[]): Play {
  return {
    game: unwrap(replay({ setup: setupFor(rules, level, newSeed()), moves: draft })),
    draft,
  };
}

/** A second tap while a game is being made starts no other. */
async function start(make: () => Promise<Play>): Promise<void> {
  if (isStarting) return;
  isStarting = true;
  try {
    const fresh = { ...(await make()), id: newId() };
    batch(() => {
      storeAsCurrent(fresh);
      goTo('game', fresh.id);
    });
  } finally {
    isStarting = false;
  }
}
