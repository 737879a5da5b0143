import {
  type Game,
  type Move,
  type Player,
  type Refusal,
  replay,
  type Setup,
} from '@battleship/engine';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PlacementProps } from '../placement/placement.tsx';

type Draft = readonly Move[];

interface DraftOptions {
  readonly setup: Setup;
  readonly player: Player;
  /** The moves that lead to the placement as it stands. */
  readonly moves: Draft;
  onChange(moves: Draft, game: Game): void;
}

/** Runs one player's placement on an engine in this page, and keeps its steps for Undo. */
export function useDraft(options: DraftOptions): Pick<PlacementProps, 'send' | 'undo' | 'clear'> {
  const earlier = useRef<Draft[]>([]);
  // A random fleet or a pasted board arrives from the worker later, maybe after the screen is gone.
  const latest = useRef<DraftOptions | undefined>(options);
  useLayoutEffect(() => {
    latest.current = options;
    return () => {
      latest.current = undefined;
    };
  });

  const change = (edit: (moves: Draft) => Draft): Refusal | undefined => {
    if (!latest.current) return undefined;
    const { setup, moves: before, onChange } = latest.current;
    const moves = edit(before);
    const game = replay({ setup, moves });
    if (!game.ok) return game.refusal;
    earlier.current.push(before);
    onChange(moves, game.value);
    return undefined;
  };
  const undo = (): void => {
    const moves = earlier.current.pop();
    if (moves && !change(() => moves)) earlier.current.pop();
  };

  return {
    async send(move) {
      if (!isDraftMove(move)) return { code: 'wrong-phase' };
      return change((moves) => [...moves.filter((made) => !replaces(move, made)), move]);
    },
    clear: () => void change((moves) => moves.filter(({ player }) => player !== options.player)),
    undo: earlier.current.length > 0 ? undo : undefined,
  };
}

function isDraftMove(move: Move): boolean {
  return move.type === 'arrange' || move.type === 'bring' || move.type === 'ready';
}

/** A draft keeps only the moves that still count. A brought board settles the fleet, so it stays. */
function replaces(move: Move, made: Move): boolean {
  if (move.player !== made.player || move.type === 'ready' || made.type === 'ready') return false;
  return move.type === 'bring' || made.type === 'arrange';
}
