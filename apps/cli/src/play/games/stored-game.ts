import {
  decodeText,
  type Game,
  historyOf,
  MAX_SAVE_BYTES,
  type Move,
  makeSave,
  moveSchema,
  PLAYERS,
  parseSave,
  phaseOf,
  replay,
  type Setup,
  viewOf,
} from '@battleship/engine';
import * as v from 'valibot';
import { orFail } from '../../failure.ts';
import { readAtMost } from '../../io/files.ts';

/** A local game before its first turn, which no save can hold. `replay` checks the setup. */
const draftSchema = v.object({
  format: v.literal('battleship-draft'),
  setup: v.custom<Setup>(() => true),
  moves: v.array(moveSchema),
});

/** An online game lives on its server. `moves` is a placement that is not yet sent. */
const seatSchema = v.object({
  format: v.literal('battleship-seat'),
  server: v.pipe(v.string(), v.url()),
  id: v.string(),
  token: v.string(),
  moves: v.array(moveSchema),
});

const fileSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant('format', [draftSchema, seatSchema]),
);

export type Seat = Omit<v.InferOutput<typeof seatSchema>, 'format'>;
export type StoredGame = { readonly game: Game; readonly text: string } | { readonly seat: Seat };

/** An ordinary save from the first turn on, so that every other command opens it. */
export function gameText(game: Game): string {
  const save = makeSave(game);
  if (save.ok) return save.value;
  const { setup, moves } = historyOf(game);
  const unready = PLAYERS.map((player) => viewOf(game, player)).filter(
    ({ player, ready, own }) =>
      phaseOf(game) === 'placement' && !ready[player] && own.ships.length > 0,
  );
  const drafts = unready.map(
    ({ player, own }): Move => ({ type: 'arrange', player, ships: own.ships }),
  );
  return JSON.stringify({ format: 'battleship-draft', setup, moves: [...moves, ...drafts] });
}

export function seatText(seat: Seat): string {
  return JSON.stringify({ format: 'battleship-seat', ...seat });
}

export function readStoredGame(path: string): StoredGame {
  const bytes = readAtMost(path, MAX_SAVE_BYTES);
  const text = decodeText(bytes);
  const { success, output } = v.safeParse(fileSchema, text);
  if (!success) return { game: orFail(parseSave(bytes), path), text };
  if (output.format === 'battleship-seat') return { seat: output };
  return { game: orFail(replay(output), path), text };
}
