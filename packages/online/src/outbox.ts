import { type Move, PLAYERS } from '@battleship/engine';
import * as v from 'valibot';
import { parseMove, type SentMove, sentMoveSchema } from './protocol.ts';

/** Where one game's unsent moves outlast the page or the process. Neither method may throw. */
export interface Outbox {
  read(): string | undefined;
  /** With nothing, it deletes what is there. */
  write(text: string | undefined): void;
}

export interface UnsentMove {
  readonly move: Move;
  /** Every attempt carries the same id, so that the server takes the move once. */
  readonly body: SentMove;
}

/** Every later release must read this. */
const storedSchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ player: v.picklist(PLAYERS), body: sentMoveSchema })),
);

export function readUnsent(outbox: Outbox | undefined): UnsentMove[] {
  const stored = v.safeParse(storedSchema, outbox?.read());
  return (stored.success ? stored.output : []).flatMap(({ player, body }) => {
    const move = parseMove(body, player);
    return move.ok ? [{ move: move.value, body }] : [];
  });
}

export function writeUnsent(outbox: Outbox | undefined, unsent: readonly UnsentMove[]): void {
  const stored = unsent.map(({ move, body }) => ({ player: move.player, body }));
  outbox?.write(stored.length > 0 ? JSON.stringify(stored) : undefined);
}
