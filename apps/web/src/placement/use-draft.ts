import type { Refusal } from '@battleship/engine';
import { setupOf } from '@battleship/engine';
import { useRef } from 'preact/hooks';
import { gameAfter } from '../match/log.ts';
import { advance, type Match, match } from '../match/match.ts';
import type { PlacementMove } from '../storage/schemas.ts';

type Draft = Match['draft'];

export interface Drafting {
  /** Makes a move, or says why the engine would not. */
  make(move: PlacementMove): Refusal | undefined;
  /** Back to an empty board and the rules' own fleet. */
  clear(): void;
  undo(): void;
  readonly canUndo: boolean;
}

/** Every change to a placement goes through here, and so through the engine. */
export function useDraft(player: PlacementMove['player']): Drafting {
  const earlier = useRef<Draft[]>([]);

  const change = (edit: (draft: Draft) => Draft): Refusal | undefined => {
    // Read afresh: a random fleet arrives some time after it is asked for.
    const current = match.peek();
    if (!current) return undefined;
    const draft = edit(current.draft);
    const game = gameAfter(setupOf(current.game), draft);
    if (!game.ok) return game.refusal;
    earlier.current.push(current.draft);
    advance(current, { game: game.value, draft });
    return undefined;
  };

  return {
    make: (move) => change((draft) => [...draft.filter((made) => !replaces(move, made)), move]),
    clear: () => void change((draft) => draft.filter((move) => move.player !== player)),
    undo() {
      const draft = earlier.current.pop();
      if (draft && !change(() => draft)) earlier.current.pop();
    },
    canUndo: earlier.current.length > 0,
  };
}

/** A draft keeps only the moves that still count. A brought board settles the fleet, so it stays. */
function replaces(move: PlacementMove, made: PlacementMove): boolean {
  if (move.player !== made.player || move.type === 'ready' || made.type === 'ready') return false;
  return move.type === 'bring' || made.type === 'arrange';
}
