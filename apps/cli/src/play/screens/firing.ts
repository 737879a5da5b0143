import { type Coordinate, excerptOf, indexOf, isOnBoard, isSameCell } from '@battleship/engine';
import { cellName, type Turn } from '@battleship/session';
import type { Cursor } from '../cursor.ts';
import type { Action } from '../page.ts';
import type { GameUi } from './screen.ts';

/** The keys and the prompt with which a turn's cells are chosen and fired at. */
export class FiringControls {
  readonly turn: Turn;
  readonly #ui: GameUi;
  readonly #cursor: Cursor;
  readonly #shotsDue: number;
  /** Whether a hint is asked for, and not yet aimed. */
  isWaitingForHint = false;

  constructor(ui: GameUi, turn: Turn, cursor: Cursor) {
    this.turn = turn;
    this.#ui = ui;
    this.#cursor = cursor;
    this.#shotsDue = ui.session.view.shotsDue;
  }

  get actions(): Action[] {
    const { fire, mark, unmark } = this.#ui.locale.play.actions;
    const { marked, isAllMarked } = this.turn;
    const firesNext = this.#shotsDue === 1 || (isAllMarked && !this.#cursor.typed);
    const salvo: Action[] = [
      { keys: [' '], run: () => this.#toggle(this.#cursor.at) },
      { keys: ['backspace', 'delete'], label: unmark, run: () => this.#toggle(marked.at(-1)) },
    ];
    return [
      { keys: ['enter'], label: firesNext ? fire : mark, run: () => this.#confirm() },
      ...(this.#shotsDue > 1 ? salvo : []),
    ];
  }

  get prompt(): string {
    const { fireAt, toMark, allMarked } = this.#ui.locale.play;
    const { marked, isAllMarked } = this.turn;
    const { text, cells, typed } = this.#cursor;
    const chance = this.#chanceAt(cells.at(-1));
    const aim = chance ? `${text} (${chance})` : text;
    if (this.#shotsDue === 1) return `${fireAt} ${aim}`;
    if (isAllMarked && !typed) return `${allMarked} ${marked.map(cellName).join(', ')}`;
    return `${toMark(this.#shotsDue - marked.length, this.#shotsDue)} ${aim}`;
  }

  get advice(): string[] {
    const { coach, session } = this.#ui.locale;
    const { hint, wantsHint } = this.turn;
    if (!hint) return wantsHint ? [session.workingOutHint] : [];
    const { advised, best, exact, layouts } = hint;
    return [
      advised.length > 1
        ? coach.advisedSalvo(advised.map(cellName).join(', '))
        : coach.advised(cellName(best), (exact ? '' : '~') + this.#chanceAt(best)),
      ...(layouts ? [] : [coach.rough]),
    ];
  }

  /** A mark can be taken back, so one click makes it. A lone shot cannot, so it takes a second. */
  click(at: Coordinate): void {
    const wasAimed = this.#cursor.at && isSameCell(this.#cursor.at, at);
    this.#cursor.moveTo(at);
    if (this.#shotsDue > 1) this.#toggle(at);
    else if (wasAimed && !this.isWaitingForHint) this.#confirm();
  }

  /** The advice is aimed for the player, unless they have aimed away from `asked` meanwhile. */
  async toggleHint(asked: Coordinate | undefined): Promise<void> {
    const { turn } = this;
    this.isWaitingForHint = !turn.wantsHint;
    const hint = await turn.toggleHint();
    if (!hint) return;
    this.isWaitingForHint = false;
    if (this.#cursor.at === asked && !this.#cursor.typed) {
      this.#cursor.moveTo(hint.best);
      if (this.#shotsDue > 1 && turn.marked.length === 0) turn.mark(hint.advised);
    }
    this.#ui.refresh();
  }

  #chanceAt(at: Coordinate | undefined): string | undefined {
    const { session, locale } = this.#ui;
    const { rules } = session.view.enemy;
    const { hint } = this.turn;
    if (!hint || !at || !isOnBoard(rules, at)) return undefined;
    return locale.chance(hint.probabilities[indexOf(rules, at)] as number);
  }

  #confirm(): void {
    const { warn, warnIfRefused, locale } = this.#ui;
    const { typed, cells, at } = this.#cursor;
    // Only after a worker has failed does Enter get here so early, and the aim is not the advice.
    if (this.isWaitingForHint && !typed) return;
    this.#cursor.moveTo(at);
    if (this.turn.isAllMarked && !typed) void this.turn.fire().then(warnIfRefused);
    else if (cells.length === 0)
      warn(typed ? locale.play.notACell(excerptOf(typed)) : locale.play.chooseCell);
    else if (this.#shotsDue === 1) void this.turn.fire(cells).then(warnIfRefused);
    else if (typed) warnIfRefused(this.turn.mark(cells));
    else this.#toggle(at);
  }

  #toggle(at: Coordinate | undefined): void {
    if (at) this.#ui.warnIfRefused(this.turn.toggle(at));
  }
}
