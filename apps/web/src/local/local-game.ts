import { type Game, type Move, makeSave, PLAYERS, setupOf, viewOf } from '@battleship/engine';
import { batch, signal } from '@preact/signals';
import { tell } from '../notices.ts';
import { redirectTo } from '../route.ts';
import { entryOf, fingerprintOf, newId, store } from '../storage/games.ts';
import type { Entry, Origin } from '../storage/schemas.ts';

/** A game whose machine runs in this page. Phase, turn and winner are the game's own to say. */
export interface LocalGame extends Origin {
  readonly id: string;
  readonly game: Game;
  /** The moves that rebuild a placement under way. No save exists before play begins. */
  readonly draft: readonly Move[];
}

export const currentGame = signal<LocalGame>();

/** The stored content that the current game was read from or last written as. */
let known: string | undefined;

/** Makes a stored game the current one. */
export function makeCurrent(stored: LocalGame, entry: Entry | undefined): void {
  known = fingerprintOf(entry);
  currentGame.value = stored;
}

/** Stores a game and makes it the current one. */
export function keep(next: LocalGame): void {
  batch(() => {
    store(next.id, entryFor(next));
    // Read back, so that it compares equal to every later reading.
    makeCurrent(next, entryOf(next.id));
  });
}

/** Goes on with the game. Where another tab got there first, this one goes on with a copy. */
export function advance(from: LocalGame, change: Partial<LocalGame>): void {
  if (!isOvertaken(from)) {
    keep({ ...from, ...change });
    return;
  }
  const id = newId();
  batch(() => {
    keep({ ...from, ...change, id });
    redirectTo('game', id);
  });
  tell(({ storage }) => storage.copied);
}

/** Whether another tab has moved in this game since this one read it. */
export function isOvertaken({ id }: LocalGame): boolean {
  const entry = entryOf(id);
  return entry !== undefined && fingerprintOf(entry) !== known;
}

export function entryFor({ game, draft, practice, opened, seat }: Omit<LocalGame, 'id'>): Entry {
  const { rules, computer, seed } = setupOf(game);
  const { shots, winner, resigned } = viewOf(game, 1);
  const save = makeSave(game);
  const [one = 0, two = 0] = PLAYERS.map(
    (player) => shots.filter((shot) => shot.player === player).length,
  );
  return {
    version: 1,
    updated: Date.now(),
    content: save.ok ? save.value : { seed, moves: [...draft] },
    rules,
    level: computer?.level ?? null,
    shots: [one, two],
    winner,
    resigned: resigned && true,
    practice,
    opened,
    seat,
  };
}
