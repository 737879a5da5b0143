import { accept, type Game, makeSave, type Result, setupOf, unwrap } from '@battleship/engine';
import { type KeptGame, keptGameOf } from '@battleship/session/local';
import { device } from '../device.ts';
import { newId, store } from '../storage/games.ts';
import type { Origin, StoredGame } from '../storage/schemas.ts';
import { makeStoredGame, upgradedGames } from '../storage/stored-game.ts';
import { replayInSlices } from './replay.ts';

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

/** Stores a save as a new game, unless one stands exactly so already, and gives its id. */
export async function storeOpened(bytes: Uint8Array): Promise<Result<string>> {
  const game = await readSave(bytes);
  if (!game.ok) return game;
  const save = unwrap(makeSave(game.value));
  const twin = upgradedGames().find(({ content }) => content === save);
  return accept(twin?.id ?? keepNew(game.value, { opened: true }));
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
