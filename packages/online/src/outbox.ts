import {
  cellsCalled,
  checkMarked,
  type Move,
  PLAYERS,
  unwrap,
  type View,
} from '@battleship/engine';
import * as v from 'valibot';
import { parseMove, sentMoveSchema } from './protocol.ts';

/** Where one game's unsent moves outlast the page or the process. Neither method may throw. */
export interface Outbox {
  read(): string | undefined;
  /** With nothing, it deletes what is there. */
  write(text: string | undefined): void;
}

/** Every later release must read this. */
const unsentSchema = v.object({ player: v.picklist(PLAYERS), body: sentMoveSchema });
const storedSchema = v.fallback(v.pipe(v.string(), v.parseJson(), v.array(unsentSchema)), []);

/** Every attempt carries the body's id, so that the server takes the move once. */
export type UnsentMove = v.InferOutput<typeof unsentSchema>;

/** One game's unsent moves, oldest first. Another tab or terminal may share their outbox. */
export class UnsentMoves {
  moves: readonly UnsentMove[] = [];
  readonly #outbox: Outbox | undefined;
  /** The ids of those that need sending no more. */
  readonly #settled = new Set<string>();

  constructor(outbox: Outbox | undefined) {
    this.#outbox = outbox;
  }

  /** Takes in what others have put in the outbox since the last call, and gives those moves. */
  gather(): UnsentMove[] {
    const known = new Set([...this.#settled, ...this.moves.map(({ body }) => body.id)]);
    const found = this.#stored().filter(({ body }) => !known.has(body.id));
    this.moves = [...this.moves, ...found];
    return found;
  }

  add(move: UnsentMove): void {
    this.moves = [...this.moves, move];
    this.#store([...this.#stored(), move]);
  }

  settle({ body: { id } }: UnsentMove): void {
    if (this.#settled.has(id)) return;
    this.#settled.add(id);
    const isOther = ({ body }: UnsentMove): boolean => body.id !== id;
    this.moves = this.moves.filter(isOther);
    this.#store(this.#stored().filter(isOther));
  }

  #stored(): UnsentMove[] {
    const stored = v.parse(storedSchema, this.#outbox?.read());
    return stored.filter(({ player, body }) => parseMove(body, player).ok);
  }

  #store(moves: readonly UnsentMove[]): void {
    this.#outbox?.write(moves.length > 0 ? JSON.stringify(moves) : undefined);
  }
}

export function moveOf({ player, body }: UnsentMove): Move {
  return unwrap(parseMove(body, player));
}

/** The news of a fleet or a shot can arrive long before the answer to its request. */
export function isShownIn(view: View, move: Move): boolean {
  if (move.type === 'fleet') return view.ready[move.player];
  return checkMarked(view, cellsCalled(move).slice(0, 1))?.code === 'shot-repeated';
}
