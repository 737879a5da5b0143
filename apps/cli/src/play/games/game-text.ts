import { basename, dirname } from 'node:path';
import {
  decodeText,
  historyOf,
  MAX_SAVE_BYTES,
  makeSave,
  moveSchema,
  parseSave,
  type Setup,
} from '@battleship/engine';
import { NOTHING_UNPLAYED, type Seat, seatSchema, unplayedSchema } from '@battleship/session';
import { type KeptGame, keptGameOf } from '@battleship/session/local';
import * as v from 'valibot';
import { orFail } from '../../failure.ts';
import { readAtMost } from '../../io/files.ts';
import { FINISHED } from './game-file.ts';

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('format', [
    // A local game before its first turn, which no save can hold. The engine checks the setup.
    v.object({
      format: v.literal('battleship-draft'),
      setup: v.custom<Setup>(() => true),
      moves: v.array(moveSchema),
      undo: unplayedSchema.entries.undo,
    }),
    // An online game lives on its server. `moves` is the draft.
    v.object({
      ...v.omit(seatSchema, ['draft']).entries,
      format: v.literal('battleship-seat'),
      server: v.pipe(v.string(), v.url()),
      moves: v.array(moveSchema),
    }),
  ]),
);

type FileContents = { readonly kept: KeptGame; readonly text: string } | { readonly seat: Seat };

/** An ordinary save from the first turn on, so that every other command opens it. It holds no memory. */
export function gameText({ game, unplayed: { draft, undo } }: KeptGame): string {
  const save = makeSave(game);
  if (save.ok) return save.value;
  const { setup: own, moves } = historyOf(game);
  const setup = { ...own, computer: own.computer && { ...own.computer, memory: undefined } };
  return JSON.stringify({ format: 'battleship-draft', setup, moves: [...moves, ...draft], undo });
}

export function seatText({ draft, ...seat }: Seat): string {
  return JSON.stringify({ format: 'battleship-seat', ...seat, moves: draft });
}

export function readGameFile(path: string): FileContents {
  const bytes = readAtMost(path, MAX_SAVE_BYTES);
  const text = decodeText(bytes);
  const { success, output } = v.safeParse(fileSchema, text);
  if (!success)
    return { kept: { game: orFail(parseSave(bytes), path), unplayed: NOTHING_UNPLAYED }, text };
  if (output.format === 'battleship-draft')
    return {
      kept: orFail(keptGameOf(output, { ...NOTHING_UNPLAYED, undo: output.undo }), path),
      text,
    };
  const { format: _, moves, ...seat } = output;
  // Where a seat has no status of its own, its folder tells whether the game is over.
  const isOver = !seat.rules && basename(dirname(path)) === FINISHED;
  return { seat: { ...seat, draft: moves, status: isOver ? 'over' : seat.status } };
}
