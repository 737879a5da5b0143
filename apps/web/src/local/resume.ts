import { accept, type Game, makeSave, type Result, unwrap } from '@battleship/engine';
import { warn } from '../notices.ts';
import { redirectTo, route } from '../route.ts';
import { entryOf, isStored, newId, storedGames } from '../storage/games.ts';
import type { Entry } from '../storage/schemas.ts';
import { worker } from '../worker/client.ts';
import { currentGame, isOvertaken, makeCurrent, storeAsCurrent } from './local-game.ts';
import { replayInSlices } from './replay.ts';
import { setupFor } from './start.ts';

/** Stores a save as a new game, unless one stands exactly so already, and gives its id. */
export async function storeOpened(bytes: Uint8Array): Promise<Result<string>> {
  const game = await readSave(bytes);
  if (!game.ok) return game;
  const save = unwrap(makeSave(game.value));
  const twin = storedGames().games.find(({ content }) => content === save);
  if (twin) return accept(twin.id);
  const id = newId();
  storeAsCurrent({ id, game: game.value, draft: [], opened: true });
  return accept(id);
}

/** Opens a stored game as it now stands, or goes home and says why not. */
export async function resume(id: string): Promise<void> {
  const current = currentGame.peek();
  if (current?.id === id && isStored(id) && !isOvertaken(current)) return;
  const entry = entryOf(id);
  const game = entry && (await rebuild(entry));
  if (route.peek().value !== id) return;

  if (entry && game?.ok) {
    const { content, practice, opened, seat } = entry;
    const draft = typeof content === 'string' ? [] : content.moves;
    makeCurrent({ id, game: game.value, draft, practice, opened, seat }, entry);
    // Another tab may have moved during the replay.
    return resume(id);
  }
  warn(({ storage, reason }) => {
    if (game && !game.ok) return storage.cannotResume(reason(game.refusal));
    return isStored(id) ? storage.damagedGame : storage.missing;
  });
  redirectTo('home');
}

async function rebuild({ content, rules, level }: Entry): Promise<Result<Game>> {
  if (typeof content === 'string') return readSave(content);
  return replayInSlices({ setup: setupFor(rules, level, content.seed), moves: content.moves });
}

/** The game in a save. The worker checks it, however long that takes. */
export async function readSave(source: string | Uint8Array): Promise<Result<Game>> {
  const history = await worker.readSave(source);
  return history.ok ? replayInSlices(history.value) : history;
}
