import type { PlayedShot, Player } from '@battleship/engine';
import type { Judgement } from './judgement.ts';

export interface ReviewedShot extends PlayedShot, Judgement {
  /** Its place among both players' shots, from 1. */
  readonly number: number;
  /** Its turn's place among both players' turns, from 1. A salvo's shots share one. */
  readonly turn: number;
}

/** How one player fired. docs/coach.md defines each figure. */
export interface Summary {
  readonly player: Player;
  readonly shots: number;
  readonly hits: number;
  readonly expectedHits: number;
  readonly luck: number;
  /** From 0 to 1. There is none before the first shot. */
  readonly accuracy: number | null;
  /** The numbers of up to three shots, the costliest first. */
  readonly costliest: readonly number[];
  /** Withheld until the game is over, since it depends on ships that are still hidden. */
  readonly expertShots: number | null;
}

/** `chances` has every cell that the player called: a winning salvo's last may go unanswered. */
export function summarise(
  player: Player,
  allShots: readonly ReviewedShot[],
  chances: readonly number[],
  expertShots: number | null,
): Summary {
  const shots = allShots.filter((shot) => shot.player === player);
  const expectedHits = sumOf(chances);
  const hits = shots.filter(({ result }) => result !== 'miss').length;
  return {
    player,
    shots: shots.length,
    hits,
    expectedHits,
    luck: hits - expectedHits,
    accuracy: shots.length > 0 ? sumOf(shots.map(({ accuracy }) => accuracy)) / shots.length : null,
    costliest: shots
      .filter(({ cost }) => cost > 0)
      .sort((a, b) => b.cost - a.cost)
      .slice(0, 3)
      .map(({ number }) => number),
    expertShots,
  };
}

function sumOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}
