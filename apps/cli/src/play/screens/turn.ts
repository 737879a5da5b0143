import type { Hint } from '@battleship/coach';
import {
  type Coordinate,
  checkMarked,
  excerptOf,
  indexOf,
  isSameCell,
  shotMove,
  type View,
} from '@battleship/engine';
import { type Cursor, cellName } from '../cursor.ts';
import type { Action } from '../page.ts';
import type { Context } from './screen.ts';

/** Collects the cells that are due, one or a salvo's worth, and fires at them. */
export class Turn {
  readonly shotsBefore: number;
  marked: readonly Coordinate[] = [];
  readonly #context: Context;
  readonly #cursor: Cursor;
  readonly #view: View;
  #hint: Hint | 'asked' | undefined;

  constructor(context: Context, cursor: Cursor) {
    this.#context = context;
    this.#cursor = cursor;
    this.#view = context.game.view;
    this.shotsBefore = this.#view.shots.length;
  }

  get actions(): Action[] {
    const { fire, mark, unmark } = this.#context.wording.play.actions;
    const firesNext = this.#view.shotsDue === 1 || (this.#isComplete && !this.#cursor.typed);
    const salvo: Action[] = [
      { keys: [' '], run: () => this.#toggle(this.#cursor.at) },
      { keys: ['backspace', 'delete'], label: unmark, run: () => this.#toggle(this.marked.at(-1)) },
    ];
    return [
      { keys: ['enter'], label: firesNext ? fire : mark, run: () => this.#confirm() },
      ...(this.#view.shotsDue > 1 ? salvo : []),
    ];
  }

  get heat(): Float64Array | undefined {
    return typeof this.#hint === 'object' ? this.#hint.probabilities : undefined;
  }

  get advice(): string[] {
    const { coach, play } = this.#context.wording;
    if (typeof this.#hint !== 'object') return this.#hint ? [play.working] : [];
    const { advised, best, exact, layouts, probabilities } = this.#hint;
    const chance = probabilities[indexOf(this.#view.enemy.rules, best)] as number;
    return [
      advised.length > 1
        ? coach.advisedSalvo(advised.map(cellName).join(', '))
        : coach.advised(cellName(best), (exact ? '' : '~') + this.#context.wording.chance(chance)),
      ...(layouts ? [] : [coach.rough]),
    ];
  }

  /** A mark can be taken back, so one click makes it. A lone shot cannot, so it takes a second. */
  click(at: Coordinate): void {
    const wasAimed = this.#cursor.at && isSameCell(this.#cursor.at, at);
    this.#cursor.moveTo(at);
    if (this.#view.shotsDue > 1) this.#toggle(at);
    else if (wasAimed) this.#confirm();
  }

  async toggleHint(): Promise<void> {
    const { game, redraw, warn, wording } = this.#context;
    this.#hint = this.#hint ? undefined : 'asked';
    const { at } = this.#cursor;
    const hint = this.#hint && (await game.hint?.());
    if (!hint || this.#hint !== 'asked' || game.view !== this.#view) return;
    this.#hint = hint.ok ? hint.value : undefined;
    if (!hint.ok) return warn(wording.refusal(hint.refusal));
    // The advice is aimed for the player, unless they have aimed elsewhere while waiting for it.
    if (this.#cursor.at === at && !this.#cursor.typed) this.#cursor.moveTo(hint.value.best);
    if (this.#view.shotsDue > 1 && this.marked.length === 0) this.marked = hint.value.advised;
    redraw();
  }

  get #isComplete(): boolean {
    return this.marked.length === this.#view.shotsDue;
  }

  #confirm(): void {
    const { send, warn, wording } = this.#context;
    const { typed, cells, at } = this.#cursor;
    this.#cursor.moveTo(at);
    if (this.#isComplete && !typed) send(shotMove(this.#view, this.marked));
    else if (cells.length === 0)
      warn(typed ? wording.play.notACell(excerptOf(typed)) : wording.play.chooseCell);
    else if (this.#view.shotsDue === 1) send(shotMove(this.#view, cells));
    else if (typed) this.#mark(cells);
    else this.#toggle(at);
  }

  #toggle(at: Coordinate | undefined): void {
    if (!at) return;
    const others = this.marked.filter((cell) => !isSameCell(cell, at));
    if (others.length < this.marked.length) this.marked = others;
    else this.#mark([at]);
  }

  /** All of them, or none. */
  #mark(cells: readonly Coordinate[]): void {
    const marked = [...this.marked, ...cells];
    const refusal = checkMarked(this.#view, marked);
    if (refusal) this.#context.warn(this.#context.wording.refusal(refusal));
    else this.marked = marked;
  }
}
