import { hideUniformly } from '@battleship/ai';
import {
  type Coordinate,
  checkPlacement,
  covers,
  excerptOf,
  isDeadEnd,
  isSameCell,
  makeSize,
  opponentOf,
  packFleet,
  Random,
  type Refusal,
  type Rules,
  type Ship,
  sizeOf,
  squadronsOf,
  type View,
} from '@battleship/engine';
import type { Page } from '../page.ts';
import type { KeyName } from '../terminal/input.ts';
import { HeldShip } from './held-ship.ts';
import type { Context, Screen } from './screen.ts';

/** One player lays a fleet: a ship is held, moved about and put down. */
export class PlacementScreen implements Screen {
  readonly #context: Context;
  readonly #held: HeldShip;
  readonly #random: Random;
  /** The layouts that undo goes back through. */
  readonly #earlier: (readonly Ship[])[];

  constructor(context: Context) {
    const { own, player } = context.game.view;
    this.#context = context;
    this.#held = new HeldShip(() => this.#view);
    this.#random = new Random(context.game.seed, 'fleet', player);
    this.#earlier = own.ships.map((_, count) => own.ships.slice(0, count));
  }

  page(): Page {
    const { game, wording } = this.#context;
    const { actions, placeAt, allPlaced, opponentReady } = wording.play;
    const { own, player, ready } = this.#view;
    const { ship, cursor } = this.#held;
    const refusal = ship && checkPlacement(own.rules, own.ships, ship);
    const board = {
      title: wording.waters(game, player),
      chart: own,
      ships: own.ships,
      isActive: true,
      aim: ship,
      held: ship && { ship, fits: !refusal },
      onClick: (at: Coordinate) => this.#click(at),
    };
    const fit = refusal ? ` (${wording.refusal(refusal)})` : '';
    return {
      boards: [board],
      text: [...this.#shipList(), ...wording.rules(own.rules)],
      log: game.seating.type === 'online' && ready[opponentOf(player)] ? [opponentReady] : [],
      prompt: ship ? `${placeAt(makeSize(sizeOf(ship)))} ${cursor.text}${fit}` : allPlaced,
      actions: [
        {
          keys: ['enter'],
          label: ship ? actions.place : actions.ready,
          run: () => this.#confirm(),
        },
        { keys: [' '], label: ship && actions.rotate, run: () => this.#held.rotate() },
        { keys: ['*'], label: actions.random, run: () => this.#placeAtRandom() },
        { keys: ['backspace', 'delete'], label: actions.undo, run: () => this.#undo() },
        { keys: ['tab'], run: () => this.#held.takeNextSize() },
      ],
    };
  }

  press(key: KeyName): boolean {
    return this.#held.press(key);
  }

  get #view(): View {
    return this.#context.game.view;
  }

  #shipList(): string[] {
    const { wording } = this.#context;
    const lines = squadronsOf(this.#view.toPlace).map(({ size, count }) => {
      const pointer = this.#held.isOfSize(size) ? '>' : ' ';
      const picture = '■'.repeat(Math.min(size.length, 8));
      return `${pointer} ${makeSize(size).padEnd(3)} ${picture}${count > 1 ? ` (${count})` : ''}`;
    });
    return lines.length > 0 ? [wording.play.toPlace, ...lines, ''] : [];
  }

  #confirm(): void {
    const { send, warn, wording } = this.#context;
    const { typed, cells, at } = this.#held.cursor;
    const ship = cells.length === 1 && this.#held.laidAt(cells[0] as Coordinate);
    this.#held.moveTo(at);
    if (ship) this.#place(ship);
    else if (this.#held.ship) warn(wording.play.notACell(excerptOf(typed)));
    else send({ type: 'ready', player: this.#view.player });
  }

  #place(ship: Ship): void {
    const { rules, ships } = this.#view.own;
    const placed = [...ships, ship];
    const refusal = checkPlacement(rules, ships, ship);
    if (!refusal) this.#change(placed);
    this.#warn(refusal ?? whyDeadEnd(rules, placed));
  }

  #warn(refusal: Refusal | undefined): void {
    if (refusal) this.#context.warn(this.#context.wording.refusal(refusal));
  }

  /** A click lifts a placed ship, or brings the held one there, or puts it down if it is there. */
  #click(at: Coordinate): void {
    const { ships } = this.#view.own;
    const lifted = ships.find((ship) => covers(ship, at));
    const before = this.#held.ship;
    if (lifted) {
      const others = ships.filter((ship) => ship !== lifted);
      this.#change(others, lifted);
    } else if (before) {
      this.#held.moveTo(at);
      if (isSameCell(before, this.#held.ship as Ship)) this.#confirm();
    }
  }

  /** Completes the fleet or, if it is complete, lays it all anew. */
  #placeAtRandom(): void {
    const { own, toPlace } = this.#view;
    const ships = hideUniformly(own.rules, this.#random, toPlace.length > 0 ? own.ships : []);
    if (ships.ok) this.#change(ships.value);
    else this.#warn(ships.refusal);
  }

  #undo(): void {
    const ships = this.#earlier.pop();
    const now = this.#view.own.ships;
    if (ships) this.#arrange(ships, now.length === ships.length + 1 ? now.at(-1) : undefined);
    else this.#warn({ code: 'nothing-to-take-back' });
  }

  #change(ships: readonly Ship[], lifted?: Ship): void {
    this.#earlier.push(this.#view.own.ships);
    this.#arrange(ships, lifted);
  }

  #arrange(ships: readonly Ship[], lifted?: Ship): void {
    this.#context.send({ type: 'arrange', player: this.#view.player, ships });
    if (lifted) this.#held.lift(lifted);
    else this.#held.take();
  }
}

function whyDeadEnd(rules: Rules, placed: readonly Ship[]): Refusal | undefined {
  const packed = isDeadEnd(rules, placed) ? packFleet(rules, { placed }) : undefined;
  if (packed?.ok !== false || packed.refusal.code !== 'fleet-does-not-fit') return undefined;
  return packed.refusal.cause ?? packed.refusal;
}
