import {
  historyOf,
  makeSave,
  PLAYERS,
  parseSave,
  setupOf,
  unwrap,
  viewOf,
} from '@battleship/engine';
import type { KeptGame } from '@battleship/session/local';
import { batch } from '@preact/signals';
import { type ListedGame, store, storedGames } from './games.ts';
import type { Origin, StoredGame } from './schemas.ts';

export function makeStoredGame(
  { game, unplayed }: Pick<KeptGame, 'game'> & Partial<KeptGame>,
  { memory, practice, opened, seat, opponent, names }: Origin,
): StoredGame {
  const { rules, computer, seed } = setupOf(game);
  const { shots, winner, resigned, ending } = viewOf(game, 1);
  const { draft = [], undo = [], marked = [] } = unplayed ?? {};
  const save = makeSave(game);
  const [one = 0, two = 0] = PLAYERS.map(
    (player) => shots.filter((shot) => shot.player === player).length,
  );
  return {
    version: 1,
    updated: Date.now(),
    // No save exists before play begins.
    content: save.ok ? save.value : { seed, moves: [...historyOf(game).moves, ...draft] },
    memory,
    undo,
    marked,
    rules,
    level: computer?.level ?? null,
    shots: [one, two],
    winner,
    resigned: resigned && true,
    timedOut: ending === 'timeout' || undefined,
    removed: ending === 'removed' || undefined,
    // A game that ended in placing has nothing to review.
    accuracy: winner && !save.ok ? null : undefined,
    practice,
    opened,
    seat,
    opponent,
    names,
  };
}

/** Release 1.2 kept a game's memory inside its `content`, which is what gets exported. This moves it out. */
export function upgrade(game: ListedGame): ListedGame {
  const moved = splitMemory(game.content);
  if (!moved) return game;
  const { id, ...stored } = { ...game, ...moved };
  store(id, stored);
  return { id, ...stored };
}

export function upgradedGames(): ListedGame[] {
  return batch(() => storedGames().games.map(upgrade));
}

export function forgetInGames(): void {
  batch(() => {
    for (const { id, memory, ...stored } of upgradedGames())
      if (memory !== undefined) store(id, stored);
  });
}

function splitMemory(
  content: StoredGame['content'],
): Pick<StoredGame, 'content' | 'memory'> | undefined {
  if (typeof content !== 'string') {
    const { memory, ...placement } = content;
    return memory === undefined ? undefined : { content: placement, memory };
  }
  // Looking for the word first saves replaying every game.
  const game = content.includes('"memory":') ? parseSave(content) : undefined;
  if (!game?.ok) return undefined;
  return { content: unwrap(makeSave(game.value)), memory: setupOf(game.value).computer?.memory };
}
