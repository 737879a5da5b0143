import type { Coordinate, Player } from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { Session, Turn } from '@battleship/session';
import { useEffect, useState } from 'preact/hooks';
import { settings } from '../storage/settings.ts';

/** Between two people's turns at one screen, so that a stray tap is not the other's shot. */
const TURN_CHANGE_MS = 700;
const QUICK_TURN_CHANGE_MS = 150;

export interface Firing {
  /** The person who has the screen. It passes a moment after the view does. */
  readonly viewer: Player;
  readonly canFire: boolean;
  /** The cells chosen for a salvo, or fired at and not yet answered. */
  readonly marked: readonly Coordinate[];
  /** Why the last try came to nothing. */
  readonly refusal: OnlineRefusal | undefined;
  /** Fires at a cell, or marks or unmarks it for a salvo. */
  pick(at: Coordinate): void;
  fireMarked(): void;
}

/** Hands the cells that are picked to the session's turn. Their result comes as the next view. */
export function useFiring({ view: { player, enemy }, turn, targets }: Session): Firing {
  const { quick } = settings.value;
  const [viewer, setViewer] = useState(player);
  useEffect(() => {
    const timer = setTimeout(
      () => setViewer(player),
      quick ? QUICK_TURN_CHANGE_MS : TURN_CHANGE_MS,
    );
    return () => clearTimeout(timer);
  }, [player, quick]);

  const [tried, setTried] = useState<{ turn?: Turn; refusal?: OnlineRefusal }>({});
  const fire = async (cells?: Coordinate[]): Promise<void> =>
    setTried({ turn, refusal: await turn?.fire(cells) });
  return {
    viewer,
    canFire: turn !== undefined && viewer === player,
    marked: targets,
    refusal: tried.turn === turn ? tried.refusal : undefined,
    pick: (at) => (enemy.rules.salvo ? setTried({ turn, refusal: turn?.toggle(at) }) : fire([at])),
    fireMarked: () => fire(),
  };
}
