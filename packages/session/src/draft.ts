import {
  checkWholeLayout,
  type Move,
  type Refusal,
  type Rules,
  replay,
  type Ship,
  type View,
  viewOf,
} from '@battleship/engine';
import type { OnlineRefusal } from '@battleship/online';
import type { SessionPort } from './port.ts';
import type { Unplayed } from './unplayed.ts';
import { rethrowBug } from './worker/client.ts';

/** The steps are stored with every change, and a fleet may have a hundred ships. */
const MAX_UNDO = 50;

/** One player's placement. It stays on this device, outside the game, until they are ready. */
export class Draft {
  /** The game's view, with the ships as they lie in this draft. */
  view: View;
  /** Why the ships that are left cannot be placed, once the worker has proved it. */
  deadEnd: Refusal | undefined;
  readonly #session: SessionPort;
  /** The game's own. A board that is brought changes those in the view. */
  readonly #rules: Rules;
  #moves: Move[] = [];
  #undo: Move[][];

  constructor(session: SessionPort, view: View, { draft, undo }: Unplayed) {
    this.#session = session;
    this.#rules = view.own.rules;
    this.#undo = undo;
    this.view = view;
    this.#lay(draft);
  }

  get moves(): readonly Move[] {
    return this.#moves;
  }

  get canUndo(): boolean {
    return this.#undo.length > 0 || this.view.own.ships.length > 0;
  }

  /** Replaces the placed ships with these: all of the fleet, some of it or none. */
  arrange(ships: readonly Ship[]): Refusal | undefined {
    return this.#change(this.#arranging(ships));
  }

  /** Places the ships that are left. With none left, or no room for them, it starts afresh. */
  async placeAtRandom(): Promise<Refusal | undefined> {
    const { device, attempt } = this.#session;
    const { own, toPlace } = this.view;
    const placed = toPlace.length > 0 ? own.ships : [];
    const seed = device.newSeed();
    const fleet = await attempt(() => device.worker.tasks.scatter(own.rules, placed, seed));
    if (!fleet.ok) return fleet.refusal;
    // A ship that was moved meanwhile stays where the player put it.
    return this.view.own === own ? this.arrange(fleet.value) : undefined;
  }

  /** Plays with a board string, whatever fleet and damage it has. A server takes no such board. */
  async bring(boardString: string): Promise<Refusal | undefined> {
    const { device, attempt } = this.#session;
    const { player } = this.view;
    const board = await attempt(() =>
      device.worker.tasks.readBoard(boardString, this.#rules.contact),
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
    const earlier = this.#undo.at(-1) ?? this.#arranging(this.view.own.ships.slice(0, -1));
    return this.#change(earlier, this.#undo.slice(0, -1));
  }

  async ready(): Promise<OnlineRefusal | undefined> {
    const { own, player } = this.view;
    return checkWholeLayout(own.rules, own.ships) ?? this.#session.play({ type: 'ready', player });
  }

  /** For the session, which has news of the other player. */
  follow(view: View): void {
    this.view = { ...view, own: this.view.own, toPlace: this.view.toPlace };
  }

  #arranging(ships: readonly Ship[]): Move[] {
    // Without their letters, so that the engine gives neighbours different ones.
    const hulls = ships.map(({ letter: _, ...hull }) => hull);
    // A brought board settles the fleet, so it stays.
    const brought = this.#moves.filter(({ type }) => type === 'bring');
    return [...brought, { type: 'arrange', player: this.view.player, ships: hulls }];
  }

  #change(
    draft: Move[],
    undo = [...this.#undo, this.#moves].slice(-MAX_UNDO),
  ): Refusal | undefined {
    const refusal = this.#lay(draft);
    if (refusal) return refusal;
    this.#undo = undo;
    this.#session.keep({ draft, undo });
    return undefined;
  }

  #lay(moves: Move[]): Refusal | undefined {
    const game = replay({ setup: { rules: this.#rules, seed: 0, placement: 'together' }, moves });
    if (!game.ok) return game.refusal;
    const { own, toPlace } = viewOf(game.value, this.view.player);
    this.#moves = moves;
    this.view = { ...this.view, own, toPlace };
    this.deadEnd = undefined;
    void this.#lookForDeadEnd();
    return undefined;
  }

  async #lookForDeadEnd(): Promise<void> {
    const { adviser } = this.#session.device;
    const { own, toPlace } = this.view;
    adviser.cancel();
    if (own.ships.length === 0 || toPlace.length === 0) return;
    // It is only a warning, so a worker that fails is not worth the player's attention.
    const deadEnd = await adviser.tasks.deadEnd(own.rules, own.ships).catch(rethrowBug);
    if (!deadEnd || this.view.own !== own) return;
    this.deadEnd = deadEnd;
    this.#session.changed();
  }
}
