import type { Hint } from '@battleship/coach';
import {
  COMPUTER,
  type Game,
  isComputersTurn,
  type Move,
  makeSave,
  newGame,
  packFleet,
  phaseOf,
  play,
  Random,
  type Refusal,
  type Result,
  screenViewOf,
  setupOf,
  turnOf,
  unwrap,
  type View,
  viewOf,
} from '@battleship/engine';
import { orFail } from '../../failure.ts';
import { startWorker, type WorkerClient } from '../worker-client.ts';
import type { LiveGame, Seating } from './live-game.ts';
import { Slot } from './store.ts';
import { gameText } from './stored-game.ts';

/** A game on this machine: against the computer, or for two people at one keyboard. */
export class LocalGame implements LiveGame {
  readonly seating: Seating;
  readonly seed: number;
  readonly slot: Slot;
  view: View;
  #game: Game;
  #stored: string | undefined;
  #worker: WorkerClient | undefined;
  #listener = (): void => {};

  /** A game that is resumed comes with its file's name and text. */
  constructor(game: Game, file?: { readonly name: string; readonly text: string }) {
    this.seating = seatingOf(game);
    this.seed = setupOf(game).seed;
    this.slot = new Slot(file?.name);
    this.#stored = file?.text;
    this.#game = game;
    this.view = screenViewFor(game);
  }

  get save(): string | undefined {
    const save = makeSave(this.#game);
    return save.ok ? save.value : undefined;
  }

  start(listener: () => void): void {
    this.#listener = listener;
    // A game that was opened from a save is one to resume, even if no move is made.
    if (phaseOf(this.#game) === 'play') this.#store();
    // Loaded now, the worker is ready by the computer's first turn.
    if (this.seating.type === 'computer') this.#worker = startWorker();
    void this.#letComputerMove();
  }

  async send(move: Move): Promise<Refusal | undefined> {
    const next = play(this.#game, move);
    if (!next.ok) return next.refusal;
    this.#advance(next.value);
    return undefined;
  }

  hint(): Promise<Result<Hint>> {
    return this.#tasks.hintOf(this.view, this.seed);
  }

  async rematch(): Promise<LiveGame> {
    const { rules, computer, dialogue } = setupOf(this.#game);
    const seed = new Random(this.seed, 'rematch').word();
    // A save's boards may have had fleets of their own, beside which the rules' need not fit.
    orFail(packFleet(rules));
    const setup = { rules, computer: computer && { level: computer.level }, dialogue, seed };
    return new LocalGame(orFail(newGame(setup)));
  }

  close(): void {
    this.#worker?.stop();
  }

  get #tasks(): WorkerClient['tasks'] {
    this.#worker ??= startWorker();
    return this.#worker.tasks;
  }

  /** A move is stored before it is shown, so that nothing seen is lost. */
  #advance(game: Game): void {
    this.#game = game;
    this.view = screenViewFor(game);
    this.#store();
    this.#listener();
    void this.#letComputerMove();
  }

  #store(): void {
    const text = gameText(this.#game);
    this.slot.write(text, phaseOf(this.#game) === 'won', this.#stored);
    if (!this.slot.fault) this.#stored = text;
  }

  async #letComputerMove(): Promise<void> {
    const game = this.#game;
    if (this.seating.type !== 'computer' || !isComputersTurn(game)) return;
    const moves = await this.#tasks.computerMoves(
      viewOf(game, COMPUTER),
      this.seating.level,
      this.seed,
    );
    // The player may have resigned meanwhile.
    if (game === this.#game) this.#advance(unwrap(play(game, ...moves)));
  }
}

export function seatingOf(game: Game): Seating {
  const { computer } = setupOf(game);
  return computer ? { type: 'computer', level: computer.level } : { type: 'shared' };
}

/** Two people who share the screen see no ships in battle, so neither has to look away. */
function screenViewFor(game: Game): View {
  if (setupOf(game).computer) return screenViewOf(game, 1);
  return screenViewOf(game, turnOf(game) ?? 1, phaseOf(game) === 'placement' ? 'own' : 'public');
}
