import { moveSchema } from '@battleship/engine';
import * as v from 'valibot';

const moves = v.array(moveSchema);

/** What a person has prepared and not yet played. It is stored beside the game. */
export const unplayedSchema = v.object({
  /** The moves that lay the ships placed so far. */
  draft: v.optional(moves, []),
  /** The drafts that Undo goes back through, oldest first. */
  undo: v.optional(v.array(moves), []),
  /** The cells chosen for a salvo. */
  marked: v.optional(v.array(v.object({ row: v.number(), column: v.number() })), []),
});

export type Unplayed = Readonly<v.InferOutput<typeof unplayedSchema>>;

export const NOTHING_UNPLAYED: Unplayed = { draft: [], undo: [], marked: [] };
