import {
  checkWholeLayout,
  type Game,
  type Move,
  type Refusal,
  type Result,
  replay,
  type Ship,
  type View,
  viewOf,
} from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { SessionPort } from './port.ts';
import type { Unplayed } from './unplayed.ts';

/** The steps are stored with every change, and a fleet may have a hundred ships. */
const MAX_UNDO = 50;

/** One player's placement. It stays on this device, outside the game, until they are ready. */
export class Draft {
  /** The player's ships as they lie, and those still to place. */
  waters: Pick<View, 'own' | 'toPlace'>;
  /** Why the ships that are left cannot be placed, once the worker has proved it. */
  deadEnd: Refusal | undefined;
  readonly #session: SessionPort;
  readonly #empty: View;
  #moves: Move[] = [];
  #undo: Move[][];

  constructor(session: SessionPort, empty: View, { draft, undo }: Unplayed) {
    this.#session = session;
    this.#empty = empty;
    this.#undo = undo;
    this.waters = { own: empty.own, toPlace: empty.toPlace };
    this.#lay(draft);
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0 || this.waters.own.ships.length > 0;
  }

  /** Replaces the placed ships with these: all of the fleet, some of it or none. */
  arrange(ships: readonly Ship[]): Refusal | undefined {
    return this.#change(this.#arranging(ships));
  }

  /** Places the ships that are left. With none left, or no room for them, it starts afresh. */
  async placeAtRandom(): Promise<Refusal | undefined> {
    const { device, attempt } = this.#session;
    const { waters } = this;
    const placed = waters.toPlace.length > 0 ? waters.own.ships : [];
    const seed = device.newSeed();
    const fleet = await attempt(() => device.worker.tasks.scatter(waters.own.rules, placed, seed));
    if (!fleet.ok) return fleet.refusal;
    // A ship that was moved meanwhile stays where the player put it.
    return this.waters === waters ? this.arrange(fleet.value) : undefined;
  }

  /** Plays with a board string, whatever fleet and damage it has. A server takes no such board. */
  async bring(boardString: string): Promise<Refusal | undefined> {
    const { device, attempt } = this.#session;
    const { player, own } = this.#empty;
    const board = await attempt(() =>
      device.worker.tasks.readBoard(boardString, own.rules.contact),
    );
    return board.ok ? this.#change([{ type: 'bring', player, board: board.value }]) : board.refusal;
  }

  /** Back to an empty board and the rules' own fleet. */
  clear(): void {
    this.#change([]);
  }

  /** Beyond the steps that are remembered, it lifts one ship after another. */
  undo(): Refusal | undefined {
    if (!this.canUndo) return { code: 'nothing-to-take-back' };
    const earlier = this.#undo.at(-1) ?? this.#arranging(this.waters.own.ships.slice(0, -1));
    return this.#change(earlier, this.#undo.slice(0, -1));
  }

  async ready(): Promise<OnlineRefusal | undefined> {
    const { rules, ships } = this.waters.own;
    const { player } = this.#empty;
    return checkWholeLayout(rules, ships) ?? this.#session.play({ type: 'ready', player });
  }

  #arranging(ships: readonly Ship[]): Move[] {
    // Without their letters, so that the engine gives neighbours different ones.
    const hulls = ships.map(({ letter: _, ...hull }) => hull);
    // A brought board settles the fleet, so it stays.
    const brought = this.#moves.filter(({ type }) => type === 'bring');
    return [...brought, { type: 'arrange', player: this.#empty.player, ships: hulls }];
  }

  #change(
    draft: Move[],
    undo = [...this.#undo, this.#moves].slice(-MAX_UNDO),
  ): Refusal | undefined {
    const refusal = this.#lay(draft);
    if (refusal) return refusal;
    this.#undo = undo;
    this.#session.changed({ draft, undo });
    return undefined;
  }

  #lay(moves: Move[]): Refusal | undefined {
    const game = this.#refereed(moves);
    if (!game.ok) return game.refusal;
    const { own, toPlace } = viewOf(game.value, this.#empty.player);
    [this.#moves, this.waters, this.deadEnd] = [moves, { own, toPlace }, undefined];
    void this.#lookForDeadEnd();
    return undefined;
  }

  #refereed(moves: readonly Move[]): Result<Game> {
    const { rules } = this.#empty.own;
    return replay({
      setup: { rules, seed: 0, placement: 'together' },
      moves,
    });
  }

  async #lookForDeadEnd(): Promise<void> {
    const { adviser } = this.#session.device;
    const { waters } = this;
    const { rules, ships } = waters.own;
    adviser.cancel();
    if (ships.length === 0 || waters.toPlace.length === 0) return;
    // It is only a warning, so a worker that fails is not worth the player's attention.
    const deadEnd = await adviser.tasks.deadEnd(rules, ships).catch(() => undefined);
    if (!deadEnd || this.waters !== waters) return;
    this.deadEnd = deadEnd;
    this.#session.changed();
  }
}
