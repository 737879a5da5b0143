import {
  accept,
  type Game,
  type History,
  makeSave,
  type Result,
  replayInSteps,
  setupOf,
  unwrap,
} from '@battleship/engine';
import { parseTitle } from '@battleship/online/limits';
import { type KeptGame, keptGameOf } from '@battleship/session/local';
import { device } from '../device.ts';
import { newId, store } from '../storage/games.ts';
import type { Origin, StoredGame } from '../storage/schemas.ts';
import { makeStoredGame, upgradedGames } from '../storage/stored-game.ts';

/** Well under the 50 ms at which a page feels stuck. */
const SLICE_MS = 12;

/** The game that was stored last, which is the likeliest to be opened next and takes time to replay. */
let latest: { readonly content: StoredGame['content']; readonly game: Game } | undefined;

export function keep(
  id: string,
  kept: Parameters<typeof makeStoredGame>[0],
  origin: Origin,
): string {
  const stored = makeStoredGame(kept, origin);
  latest = { content: stored.content, game: kept.game };
  store(id, stored);
  return id;
}

/** Stores a game under a new id, with the memory that it comes with, and gives the id. */
export function keepNew(game: Game, origin: Origin): string {
  return keep(newId(), { game }, { memory: setupOf(game).computer?.memory, ...origin });
}

/**
 * Stores a save as a new game, unless one stands exactly so already, and gives its id. A link's
 * `parameters` may name the players, as `one` and `two`.
 */
export async function storeOpened(
  bytes: Uint8Array,
  parameters?: URLSearchParams,
): Promise<Result<string>> {
  const game = await readSave(bytes);
  if (!game.ok) return game;
  const save = unwrap(makeSave(game.value));
  const names = namesOf(parameters?.get('one'), parameters?.get('two'));
  const twin = upgradedGames().find(
    (stored) =>
      stored.content === save && (!names || JSON.stringify(stored.names) === JSON.stringify(names)),
  );
  return accept(twin?.id ?? keepNew(game.value, { opened: true, names }));
}

/** Both names, or nothing unless both can be shown. A student's full name may be as long as a title. */
export function namesOf(one?: string | null, two?: string | null): Origin['names'] {
  const [first, second] = [one, two].map((name) => parseTitle(name ?? ''));
  return first && second ? { 1: first, 2: second } : undefined;
}

export async function rebuild({
  content,
  rules,
  level,
  undo,
  marked,
}: StoredGame): Promise<Result<KeptGame>> {
  const unplayed = { draft: [], undo, marked };
  if (typeof content !== 'string') {
    const { seed, moves } = content;
    const setup = { rules, computer: level ? { level } : undefined, seed };
    return keptGameOf({ setup, moves }, unplayed);
  }
  const game = content === latest?.content ? accept(latest.game) : await readSave(content);
  return game.ok ? accept({ game: game.value, unplayed }) : game;
}

/** The game in a save. The worker checks it, however long that takes. */
export async function readSave(source: string | Uint8Array): Promise<Result<Game>> {
  const history = await device.worker.tasks.readSave(source);
  return history.ok ? replayInSlices(history.value) : history;
}

/** The engine's replay, with pauses for the page. `onStep` gets the game at each step. */
export async function replayInSlices(
  history: History,
  onStep?: (game: Game) => void,
): Promise<Result<Game>> {
  const steps = replayInSteps(history);
  for (let sliceStart = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    onStep?.(step.value);
    if (performance.now() - sliceStart > SLICE_MS) {
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
  }
}
