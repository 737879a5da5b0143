import {
  type Coordinate,
  checkMarked,
  isSameCell,
  type Refusal,
  shotMove,
  type View,
} from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { SessionPort } from './port.ts';
import type { Hint } from './worker/tasks.ts';

/** A person's chance to fire one shot or salvo. Its marks and its hint end with it. */
export class Turn {
  /** The cells chosen for a salvo, in the order of choosing. */
  marked: readonly Coordinate[];
  wantsHint = false;
  /** Present once it is wanted and worked out. */
  hint: Hint | undefined;
  readonly #session: SessionPort;
  readonly #view: View;
  readonly #hintSeed: number | undefined;

  constructor(session: SessionPort, view: View, marked: readonly Coordinate[], hintSeed?: number) {
    this.#session = session;
    this.#view = view;
    this.#hintSeed = hintSeed;
    this.marked = checkMarked(view, marked) ? [] : marked;
  }

  get isAllMarked(): boolean {
    return this.marked.length === this.#view.shotsDue;
  }

  /** Marks all of these cells, or none. */
  mark(cells: readonly Coordinate[]): Refusal | undefined {
    return this.#choose([...this.marked, ...cells]);
  }

  toggle(at: Coordinate): Refusal | undefined {
    const others = this.marked.filter((cell) => !isSameCell(cell, at));
    return others.length < this.marked.length ? this.#choose(others) : this.mark([at]);
  }

  /** Settles once the view shows the shots, or with why they are refused. */
  async fire(cells = this.marked): Promise<OnlineRefusal | undefined> {
    return checkMarked(this.#view, cells) ?? this.#session.play(shotMove(this.#view, cells));
  }

  /** Settles with the hint, unless it is put away first. */
  async toggleHint(): Promise<Hint | undefined> {
    const { device, attempt, changed } = this.#session;
    const hintSeed = this.#hintSeed;
    if (hintSeed === undefined) return undefined;
    [this.wantsHint, this.hint] = [!this.wantsHint, undefined];
    device.adviser.cancel();
    changed();
    if (!this.wantsHint) return undefined;
    const hint = await attempt(() => device.adviser.tasks.hint(this.#view, hintSeed));
    if (this.wantsHint) this.hint = hint;
    changed();
    return this.hint;
  }

  #choose(marked: Coordinate[]): Refusal | undefined {
    const refusal = checkMarked(this.#view, marked);
    if (refusal) return refusal;
    this.marked = marked;
    this.#session.keep({ marked });
    return undefined;
  }
}
