import {
  type Coordinate,
  isComputersTurn,
  type Player,
  play,
  type Refusal,
  setupOf,
  turnOf,
} from '@battleship/engine';
import { useEffect, useState } from 'preact/hooks';
import { advance, type Match, match } from '../match/match.ts';
import { settings } from '../storage/settings.ts';

/** Between two people's turns, so that a stray tap is not the other's shot. */
const CHANGE_MS = 700;
const QUICK_CHANGE_MS = 150;

export interface Firing {
  /** The person who has the screen. It passes a moment after the turn does. */
  readonly holder: Player;
  /** The person who may fire now. Nobody may while the turn changes or the computer aims. */
  readonly gunner: Player | undefined;
  /** Why the last try was no shot. */
  readonly refusal: Refusal | undefined;
  fire(at: Coordinate, event: Event): void;
}

export function useFiring(current: Match): Firing {
  const { game } = current;
  const turn = turnOf(game);
  const [settled, setSettled] = useState(turn ?? 1);
  const [refused, setRefused] = useState<{ by: Match; refusal: Refusal }>();

  useEffect(() => {
    const delay = settings.peek().quick ? QUICK_CHANGE_MS : CHANGE_MS;
    const timer = setTimeout(() => turn && setSettled(turn), delay);
    return () => clearTimeout(timer);
  }, [turn]);

  const isChanging = !setupOf(game).computer && settled !== turn;
  const gunner = isChanging || isComputersTurn(game) ? undefined : turn;
  return {
    holder: setupOf(game).computer ? 1 : settled,
    gunner,
    refusal: refused?.by === current ? refused.refusal : undefined,
    fire(at, event) {
      if (!gunner || match.peek() !== current || isSecondClick(event)) return;
      const next = play(game, { type: 'fire', player: gunner, at });
      if (next.ok) advance(current, { game: next.value });
      else setRefused({ by: current, refusal: next.refusal });
    },
  };
}

/** The first click may have been on a button that this board has since replaced. */
function isSecondClick(event: Event): boolean {
  return event instanceof PointerEvent && event.pointerType === 'mouse' && event.detail > 1;
}
