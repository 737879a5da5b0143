import { historyOf, makeSave, PLAYERS, setupOf, viewOf } from '@battleship/engine';
import type { KeptGame } from '@battleship/session/local';
import type { Origin, StoredGame } from './schemas.ts';

export function makeStoredGame(
  { game, unplayed }: Pick<KeptGame, 'game'> & Partial<KeptGame>,
  { practice, opened, seat, opponent }: Origin,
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
    content: save.ok
      ? save.value
      : { seed, moves: [...historyOf(game).moves, ...draft], memory: computer?.memory },
    undo,
    marked,
    rules,
    level: computer?.level ?? null,
    shots: [one, two],
    winner,
    resigned: resigned && true,
    timedOut: ending === 'timeout' || undefined,
    practice,
    opened,
    seat,
    opponent,
  };
}
