import {
  type Coordinate,
  checkPlacement,
  covers,
  excerptOf,
  isSameCell,
  makeSize,
  type Ship,
  sizeOf,
  squadronsOf,
  type View,
} from '@battleship/engine';
import type { Draft } from '@battleship/session';
import type { Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { HeldShip } from './held-ship.ts';
import type { GameUi, Screen } from './screen.ts';

/** One player lays a fleet: a ship is held, moved about and put down. */
export class PlacementScreen implements Screen {
  readonly draft: Draft;
  readonly #ui: GameUi;
  readonly #held: HeldShip;
  #isPlacingAtRandom = false;

  constructor(ui: GameUi, draft: Draft) {
    this.draft = draft;
    this.#ui = ui;
    this.#held = new HeldShip(() => this.#view);
  }

  page(): Page {
    const { session, locale } = this.#ui;
    const { actions, placeAt } = locale.play;
    const { own, player } = this.#view;
    const { ship, cursor } = this.#held;
    const refusal = ship && checkPlacement(own.rules, own.ships, ship);
    const board = {
      title: locale.player(session.seating, player).waters,
      chart: own,
      ships: own.ships,
      isActive: true,
      aim: ship,
      held: ship && { ship, fits: !refusal },
      onClick: (at: Coordinate) => this.#click(at),
    };
    const fit = refusal ? ` (${locale.refusal(refusal)})` : '';
    return {
      boards: [board],
      text: [...this.#shipList(), locale.rules(own.rules)],
      log: locale.memory(session),
      prompt: ship
        ? `${placeAt(makeSize(sizeOf(ship)))} ${cursor.text}${fit}`
        : locale.session.allPlaced,
      actions: [
        {
          keys: ['enter'],
          label: ship ? actions.place : actions.ready,
          run: () => this.#confirm(),
        },
        { keys: [' '], label: ship && actions.rotate, run: () => this.#held.rotate() },
        { keys: ['*'], label: actions.random, run: () => void this.#placeAtRandom() },
        { keys: ['backspace', 'delete'], label: actions.undo, run: () => this.#undo() },
        { keys: ['tab'], run: () => this.#held.takeNextSize() },
      ],
    };
  }

  press(key: KeyName): boolean {
    return this.#held.press(key);
  }

  /** Keys that are typed ahead are meant for the fleet that is on its way. */
  defers(): boolean {
    return this.#isPlacingAtRandom;
  }

  get #view(): View {
    return this.#ui.session.view;
  }

  #shipList(): string[] {
    const { locale } = this.#ui;
    const lines = squadronsOf(this.#view.toPlace).map(({ size, count }) => {
      const pointer = this.#held.isOfSize(size) ? '>' : ' ';
      const picture = '■'.repeat(Math.min(size.length, 8));
      return `${pointer} ${makeSize(size).padEnd(3)} ${picture}${count > 1 ? ` (${count})` : ''}`;
    });
    return lines.length > 0 ? [locale.session.toPlace, ...lines, ''] : [];
  }

  #confirm(): void {
    const { warn, warnIfRefused, locale } = this.#ui;
    const { typed, cells, at } = this.#held.cursor;
    const ship = cells.length === 1 && this.#held.laidAt(cells[0] as Coordinate);
    this.#held.moveTo(at);
    if (ship) this.#place(ship);
    else if (this.#held.ship) warn(locale.play.notACell(excerptOf(typed)));
    else void this.draft.ready().then(warnIfRefused);
  }

  #place(ship: Ship): void {
    const refusal = this.draft.arrange([...this.#view.own.ships, ship]);
    if (refusal) this.#ui.warnIfRefused(refusal);
    else this.#held.take();
  }

  /** A click lifts a placed ship, or brings the held one there, or puts it down if it is there. */
  #click(at: Coordinate): void {
    const { ships } = this.#view.own;
    const lifted = ships.find((ship) => covers(ship, at));
    const before = this.#held.ship;
    if (lifted) {
      this.draft.arrange(ships.filter((ship) => ship !== lifted));
      this.#held.lift(lifted);
    } else if (before) {
      this.#held.moveTo(at);
      if (isSameCell(before, this.#held.ship as Ship)) this.#confirm();
    }
  }

  async #placeAtRandom(): Promise<void> {
    this.#isPlacingAtRandom = true;
    this.#ui.warnIfRefused(await this.draft.placeAtRandom());
    this.#isPlacingAtRandom = false;
    this.#held.take();
    this.#ui.refresh();
  }

  #undo(): void {
    const before = this.#view.own.ships;
    this.#ui.warnIfRefused(this.draft.undo());
    const isOneLifted = before.length === this.#view.own.ships.length + 1;
    if (isOneLifted) this.#held.lift(before.at(-1) as Ship);
    else this.#held.take();
  }
}
