import {
  type Game,
  type Move,
  makeSave,
  type Player,
  phaseOf,
  play,
  publicChart,
  type Refusal,
  type Sight,
  screenViewOf,
  setupOf,
  turnOf,
  unwrap,
  winnerOf,
} from '@battleship/engine';
import type { Device } from '../device.ts';
import { type Seating, seatingOf } from '../seating.ts';
import { Session } from '../session.ts';
import { NOTHING_UNPLAYED, type Unplayed } from '../unplayed.ts';
import type { HeatMaps } from '../worker/tasks.ts';
import { computersTurn } from './computer.ts';
import type { KeptGame } from './kept-game.ts';
import { heatMapsFor, learn } from './memory.ts';
import { startPlacing } from './start.ts';

export interface LocalOptions {
  readonly game: Game;
  readonly unplayed?: Unplayed;
  /** The person's seat, in a finished game that was played online. */
  readonly seat?: Player;
  readonly names?: Seating['names'];
  /** Which of two people is known to have the screen to themselves. */
  readonly holder?: Player;
  /** A second try, or a game from a save or a link, whose fleet may be anybody's. `expert` learns from neither. */
  readonly teachesNothing?: boolean;
  /** What `expert` remembered when the game began. It is asked for at each move, so that forgetting reaches it. */
  memory?(): unknown;
  /** Gets every change before any screen does, so that nothing seen is lost. */
  store(kept: KeptGame): void;
  /** The computer fires no sooner than this settles. */
  pause?(): Promise<unknown>;
}

/** A game on this device: against the computer, or for two people who share it. */
export class LocalSession extends Session {
  readonly seating: Seating;
  protected readonly hintSeed: number;
  /** How many games under these rules `expert` remembers on this device. */
  gamesRemembered = 0;
  readonly #options: LocalOptions;
  #game: Game;
  #holder: Player | undefined;
  #isSpying = false;

  constructor(device: Device, options: LocalOptions) {
    super(device, options.unplayed ?? NOTHING_UNPLAYED);
    const setup = setupOf(options.game);
    this.seating = { ...seatingOf(setup, options.seat), names: options.names };
    this.hintSeed = setup.seed;
    this.#options = options;
    this.#game = options.game;
    this.#holder = options.holder;
    this.#show();
    void this.#letComputerMove();
    if (this.seating.level !== 'expert') return;
    void this.#checkMemory();
    void this.readHeatMaps();
  }

  /** For saving and reviewing. It knows both fleets, so it is not for drawing. */
  get game(): Game {
    return this.#game;
  }

  get save(): string | undefined {
    const save = makeSave(this.#game);
    return save.ok ? save.value : undefined;
  }

  /** What `expert` remembered when this game began, unless it has been made to forget. */
  get memory(): unknown {
    return this.#options.memory?.();
  }

  /** Who must have the screen to themselves, and say so with `takeDevice`, before they place. */
  get passTo(): Player | undefined {
    const player = turnOf(this.#game);
    const isPrivate = this.seating.type === 'shared' && phaseOf(this.#game) === 'placement';
    return isPrivate && player !== this.#holder ? player : undefined;
  }

  takeDevice(): void {
    this.#holder = turnOf(this.#game);
    this.#show();
    this.changed();
  }

  /** Whether the view shows the computer's ships. */
  get isSpying(): boolean {
    return this.#isSpying;
  }

  toggleSpying(): void {
    this.#isSpying = !this.#isSpying && this.seating.type === 'computer';
    this.#show();
    this.changed();
  }

  /** What `expert` has learnt on this device. `gamesRemembered` is brought up to date with it. */
  async readHeatMaps(): Promise<HeatMaps> {
    const maps = await this.attempt(() => heatMapsFor(this.device, setupOf(this.#game).rules));
    this.gamesRemembered = maps.games;
    this.changed();
    return maps;
  }

  async rematch(): Promise<Game> {
    const { rules } = setupOf(this.#game);
    // Where both boards were brought as strings, the rules' own fleet may never have fitted.
    const { ok } = await this.attempt(() => this.device.worker.tasks.pack(rules));
    const fitting = ok ? rules : publicChart(this.#game, 1).rules;
    return this.attempt(() => startPlacing(this.device, fitting, this.seating.level));
  }

  protected async play(move: Move): Promise<Refusal | undefined> {
    const draft = (move.type === 'ready' && this.draft?.moves) || [];
    const next = play(this.#game, ...draft, move);
    if (!next.ok) return next.refusal;
    this.#advance(next.value);
    return undefined;
  }

  protected store(): void {
    this.#options.store({ game: this.#game, unplayed: this.unplayed });
  }

  #advance(game: Game): void {
    this.#game = game;
    this.#show();
    // Before the end is stored, since a game that is over is never played again.
    if (winnerOf(game) && this.seating.level === 'expert' && !this.#options.teachesNothing) {
      learn(this.device, game, this.memory);
      void this.readHeatMaps();
    }
    this.store();
    this.changed();
    void this.#letComputerMove();
  }

  #show(): void {
    const game = this.#game;
    const player = this.seating.you ?? turnOf(game) ?? winnerOf(game) ?? 1;
    this.show(screenViewOf(game, player, this.#sight), !this.passTo);
  }

  /** Two people see no ships in battle, so that neither has to look away. */
  get #sight(): Sight {
    if (this.seating.you) return this.#isSpying ? 'spy' : 'own';
    return phaseOf(this.#game) === 'placement' ? 'own' : 'public';
  }

  async #checkMemory(): Promise<void> {
    const { memory, device } = this;
    if (memory === undefined || (await this.attempt(() => device.worker.tasks.isMemory(memory))))
      return;
    device.onDamagedMemory();
    this.changed();
  }

  async #letComputerMove(): Promise<void> {
    const game = this.#game;
    const turn = computersTurn(game);
    if (!turn) return;
    const [view, level, seed] = turn;
    const [moves] = await Promise.all([
      this.attempt(() => this.device.worker.tasks.computerMoves(view, level, seed, this.memory)),
      phaseOf(game) === 'play' && this.#options.pause?.(),
    ]);
    // The player may have resigned or left meanwhile.
    if (game === this.#game && !this.isClosed) this.#advance(unwrap(play(game, ...moves)));
  }
}
