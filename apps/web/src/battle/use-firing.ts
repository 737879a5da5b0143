import {
  type Coordinate,
  checkMarked,
  isSameCell,
  type Player,
  shotMove,
  type View,
} from '@battleship/engine';
import { useEffect, useState } from 'preact/hooks';
import type { Reason, Send } from '../board/send.ts';

/** Between two people's turns at one screen, so that a stray tap is not the other's shot. */
const HAND_OVER_MS = 700;
const QUICK_HAND_OVER_MS = 150;

export interface Firing {
  /** The person who has the screen. It passes a moment after the view does. */
  readonly holder: Player;
  readonly canFire: boolean;
  /** The cells chosen so far, in the order of choosing. Only a salvo is chosen before it is fired. */
  readonly marked: readonly Coordinate[];
  /** Why the last try came to nothing. */
  readonly problem: Reason | undefined;
  /** Fires at a cell, or marks or unmarks it for a salvo. */
  pick(at: Coordinate): void;
  fireMarked(): void;
}

interface Attempt extends Partial<Pick<Firing, 'marked' | 'problem'>> {
  /** How many shots had been fired. The next one makes all of this stale. */
  readonly moment: number;
  readonly isSent?: boolean;
}

/** Turns the cells that are picked into a move, and sends it. Its result comes as the next view. */
export function useFiring(view: View, send: Send | undefined, isQuick: boolean): Firing {
  const { player, enemy } = view;
  const [holder, setHolder] = useState(player);
  useEffect(() => {
    const timer = setTimeout(() => setHolder(player), isQuick ? QUICK_HAND_OVER_MS : HAND_OVER_MS);
    return () => clearTimeout(timer);
  }, [player, isQuick]);

  const moment = view.shots.length;
  const [attempt, setAttempt] = useState<Attempt>();
  const { marked = [], problem, isSent } = attempt?.moment === moment ? attempt : {};
  const canFire = send !== undefined && view.turn === player && holder === player && !isSent;

  const fire = async (cells: readonly Coordinate[]): Promise<void> => {
    if (!canFire) return;
    setAttempt({ moment, marked: cells, isSent: true });
    try {
      const refusal = await send(shotMove(view, cells));
      if (refusal) setAttempt({ moment, marked, problem: refusal });
    } catch (error) {
      setAttempt({ moment, marked });
      throw error;
    }
  };
  const toggle = (at: Coordinate): Omit<Attempt, 'moment'> => {
    const others = marked.filter((cell) => !isSameCell(cell, at));
    if (others.length < marked.length) return { marked: others };
    const refusal = checkMarked(view, [...marked, at]);
    return refusal ? { marked, problem: refusal } : { marked: [...marked, at] };
  };
  return {
    holder,
    canFire,
    marked,
    problem,
    pick: (at) => (enemy.rules.salvo ? setAttempt({ moment, ...toggle(at) }) : fire([at])),
    fireMarked: () => fire(marked),
  };
}
