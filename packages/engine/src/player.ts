export const PLAYERS = [1, 2] as const;
export type Player = (typeof PLAYERS)[number];

/** Where a game has a computer, it is Player Two. */
export const COMPUTER = 2 satisfies Player;

export function opponentOf(player: Player): Player {
  return player === 1 ? 2 : 1;
}
