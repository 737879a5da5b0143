import { type Game, type Move, makeSave, PLAYERS, setupOf, viewOf } from '@battleship/engine';
import type { Entry, Origin } from './schemas.ts';

/** All that an entry is made from. Phase, turn and winner are the game's own to say. */
export interface Play extends Origin {
  readonly game: Game;
  /** The moves that rebuild a placement under way. No save exists before play begins. */
  readonly draft: readonly Move[];
}

export function entryFor({ game, draft, practice, opened, seat }: Play): Entry {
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
